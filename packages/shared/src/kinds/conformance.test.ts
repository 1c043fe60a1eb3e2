// The contract's share of the conformance suite. It runs by itself for each kind in the registry.
import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import {
  detailsOf,
  formOf,
  KINDS_BY_METHOD,
  kinds,
  LOCALES,
  requestCheckboxConfirmation,
  summaryOf,
} from "../index.ts";
import * as behavior from "../testing/behavior-rules.ts";
import { cardStates } from "../testing/index.ts";
import * as schemas from "../testing/schema-rules.ts";
import { payloadFields } from "./envelope.ts";

const RULES = {
  "versions its payload and its result": schemas.versionFaults,
  "refuses unknown fields": schemas.strictnessFaults,
  "bounds every list, text and number": schemas.boundFaults,
  "has the shared text limits": schemas.textLimitFaults,
  "has answer fields of its own": (kind) => schemas.borrowedFieldFaults(kind, kinds),
  "has a largest payload": schemas.largestFaults,
  "has guidance with an example that works": behavior.guideFaults,
  "gives the result that its author wrote out": behavior.expectationFaults,
  "tells from its result what was chosen": behavior.readBackFaults,
  "makes a card of a typed question": behavior.plainAskFaults,
  "refuses an id that appears twice": behavior.uniqueIdFaults,
  "resolves purely": behavior.purityFaults,
  "leaves endings to the engine": behavior.outcomeFaults,
  "can be answered from its form": behavior.formFaults,
  "sums up in one short line": behavior.summaryFaults,
  "speaks every language": behavior.translationFaults,
};

describe.each(kinds.map((kind) => [kind.name, kind]))("%s", (name, kind) => {
  const file = name.replaceAll("_", "-");
  const where = `In packages/shared/src/kinds/${file}.ts`;

  it.each(Object.entries(RULES))("%s", (_title, faultsOf) => {
    expect(faultsOf(kind), where).toEqual([]);
  });

  it("has a method of its own in the client and the plugin SDK", () => {
    expect([...KINDS_BY_METHOD.values()], `${where}, choose a name that differs after "request_"`).toContain(
      name,
    );
  });

  it("has a test of its own", () => {
    const found = existsSync(new URL(`${file}.test.ts`, import.meta.url));
    expect(found, `Add packages/shared/src/kinds/${file}.test.ts`).toBe(true);
  });

  it.each(LOCALES)("can be shown in every state, in %s", (locale) => {
    for (const [state, card] of Object.entries(cardStates(kind))) {
      const shown = [formOf(card, locale).text, summaryOf(card, locale), detailsOf(card, locale)];
      const fix = `${where}, make describe, summarize and itemize read a ${state} card`;
      expect(JSON.stringify(shown), fix).not.toMatch(/undefined|NaN|\[object/);
      expect(summaryOf(card, locale).length, `${where}, count in summarize; list in itemize`).toBeLessThan(
        81,
      );
    }
  });
});

describe("each rule catches the mistake that it is for", () => {
  const sound = requestCheckboxConfirmation;
  const payloadWith = (fields) => ({ payload: z.strictObject({ ...payloadFields, ...fields }) });
  const guideWith = (parts) => ({ guide: { ...sound.guide, ...parts } });
  const formWith = (change) => ({ describe: (...args) => change(sound.describe(...args)) });
  const anyOptions = { prompt: z.string(), options: z.array(z.any()), defaultSelectedOptionIds: z.any() };
  let calls = 0;

  it.each([
    [schemas.versionFaults, { payload: z.strictObject({ version: z.literal(1) }) }, "Spread `payloadFields`"],
    [schemas.versionFaults, { result: z.object({ outcome: z.string() }) }, "Add `version`"],
    [schemas.strictnessFaults, payloadWith({ item: z.object({}) }), "payload.item lets unknown"],
    [schemas.boundFaults, payloadWith({ ids: z.array(z.boolean()) }), "payload.ids has no limit"],
    [schemas.boundFaults, payloadWith({ text: z.string().nullish() }), "payload.text has no limit"],
    [schemas.boundFaults, payloadWith({ size: z.int().min(0) }), "payload.size has no limit"],
    [schemas.textLimitFaults, payloadWith({ label: z.string().max(120) }), "Use `label`"],
    [RULES["has answer fields of its own"], { name: "copy" }, "the answer field selectedOptionIds"],
    [schemas.largestFaults, guideWith({ largest: () => sound.guide.example }), "all 200 entries"],
    [behavior.guideFaults, guideWith({ example: { version: 1 } }), "Mend guide.example"],
    [behavior.guideFaults, guideWith({ exampleAnswer: { action: "reject" } }), "leaves the card rejected"],
    [
      behavior.expectationFaults,
      { toAnswer: () => ({ selectedOptionIds: ["old-ui"] }) },
      "expected.entries gives",
    ],
    [behavior.expectationFaults, { summarize: () => "3 of 3 selected" }, "example answer gives"],
    [behavior.readBackFaults, { toValues: () => ({}) }, "Make toValues give"],
    [behavior.plainAskFaults, { plain: { ...sound.plain, options: "none" } }, "Mend plain.toCard"],
    [behavior.uniqueIdFaults, payloadWith(anyOptions), "payload.options takes the same entry twice"],
    [
      behavior.purityFaults,
      { resolve: () => ({ status: "accepted", result: calls++ }) },
      "Make resolve pure",
    ],
    [behavior.outcomeFaults, { result: z.object({ outcome: z.literal("deadline") }) }, "as deadline"],
    [behavior.formFaults, formWith((form) => ({ ...form, actions: [] })), "Nobody can accept"],
    [behavior.formFaults, formWith((form) => ({ ...form, fields: [] })), "accept sends selectedOptionIds"],
    [behavior.formFaults, { toAnswer: () => ({ picks: [] }) }, "Mend toAnswer"],
    [behavior.formFaults, { reservedActions: ["accept"] }, "as boardOnly"],
    [behavior.summaryFaults, { summarize: () => "old-ui\nfix-login" }, "Details belong in itemize"],
    [behavior.summaryFaults, { summarize: () => "Done" }, "from `words`"],
    [behavior.translationFaults, { words: { en: sound.words.en, ja: { name: "一覧" } } }, "words.ja.accept"],
  ])("mistake %#", (faultsOf, mistake, advice) => {
    expect(faultsOf({ ...sound, ...mistake }).join("\n")).toContain(advice);
  });
});
