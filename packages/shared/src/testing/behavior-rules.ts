// What the conformance suite asks of a kind's behaviour. Each rule lists its faults, and says how to mend them.
import * as z from "zod";
import { valuesInResult } from "../answered-values.ts";
import { repeatedIds } from "../fields.ts";
import { valuesSent } from "../form/read-form.ts";
import { numberedOptions } from "../kinds/numbered.ts";
import type { AnyKind, AnyPayload, AnyResult, Step } from "../kinds/types.ts";
import { ENDING_OUTCOMES } from "../lifecycle/endings.ts";
import { LOCALES } from "../locale.ts";
import { sameAsk, sameJson } from "../same-json.ts";
import { FIXTURE, sampleValues, withoutWhoAndWhen, workedExampleOf } from "./index.ts";
import { schemaParts } from "./schema-rules.ts";

const SUMMARY_LIMIT = 80;

type Answer = { action: string };
type Outcome = Step<{ version: 1; outcome: string }> | { refused: string };

function tryAnswer(kind: AnyKind, payload: AnyPayload, { action, ...body }: Answer): Outcome {
  const parsed = kind.answers[action]?.safeParse(body);
  if (!parsed) return { refused: `there is no action ${action}` };
  if (!parsed.success) return { refused: z.prettifyError(parsed.error) };
  const context = { previous: null, actor: FIXTURE.person, now: FIXTURE.answeredAt };
  const resolution = kind.resolve(payload, { ...parsed.data, action }, context);
  return "status" in resolution ? resolution : { refused: JSON.stringify(resolution) };
}

const exampleOf = (kind: AnyKind) => kind.payload.parse(kind.guide.example);
const samplesOf = (kind: AnyKind) => [exampleOf(kind), kind.payload.parse(kind.guide.largest())];

export function guideFaults(kind: AnyKind): string[] {
  const { useWhen, notWhen, example, exampleAnswer } = kind.guide;
  if (!useWhen || !notWhen) return ["Write guide.useWhen and guide.notWhen: agents choose a kind by them."];
  const parsed = kind.payload.safeParse(example);
  if (!parsed.success) return [`Mend guide.example: ${z.prettifyError(parsed.error)}`];
  const step = tryAnswer(kind, parsed.data, exampleAnswer);
  if ("refused" in step) return [`Mend guide.exampleAnswer: ${step.refused}`];
  return step.status === "accepted" || step.status === "answered"
    ? []
    : [`guide.exampleAnswer leaves the card ${step.status}. Give one that accepts or completes it.`];
}

export function expectationFaults(kind: AnyKind): string[] {
  const { action, body, entries, result, summary } = workedExampleOf(kind);
  if (kind.reservedActions?.includes(action)) return ["Give guide.expected an answer that isn't reserved."];
  const payload = exampleOf(kind);
  const sent = valuesSent(kind.describe(payload, kind.words.en, null, String), action, entries);
  const bodies = {
    "The example answer": body,
    "guide.expected.entries": kind.toAnswer?.(payload, action, sent) ?? sent,
  };
  return Object.entries(bodies).flatMap(([source, fields]) => {
    const step = tryAnswer(kind, payload, { ...fields, action });
    if ("refused" in step) return [`${source} is refused: ${step.refused}`];
    const createdTasks = step.createIssues?.map(({ clientKey, title }) => ({ clientKey, title }));
    const whole = { ...step.result, createdTasks };
    const found = {
      result: withoutWhoAndWhen(whole),
      summary: kind.summarize(payload, whole, kind.words.en),
    };
    return sameAsk(found, { result, summary })
      ? []
      : [`${source} gives ${JSON.stringify(found)}. Mend the kind, or guide.expected if that is wrong.`];
  });
}

export function readBackFaults(kind: AnyKind): string[] {
  const { entries, result } = workedExampleOf(kind);
  const found = withoutWhoAndWhen(valuesInResult(kind, exampleOf(kind), result as AnyResult));
  return sameJson(found, entries)
    ? []
    : [`The result reads as ${JSON.stringify(found)}. Make toValues give guide.expected.entries.`];
}

export function plainAskFaults({ plain, payload }: AnyKind): string[] {
  if (!plain) return [];
  const options = plain.options === "none" ? [] : numberedOptions(2, "Option");
  const parsed = payload.safeParse(plain.toCard({ prompt: "Which?", details: "Details", options }).payload);
  return parsed.success ? [] : [`Mend plain.toCard: ${z.prettifyError(parsed.error)}`];
}

/** Copies of `value` in each of which one list of objects holds its first entry twice. */
function withRepeatedEntry(value: unknown, path: string): { path: string; value: unknown }[] {
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) {
    if (typeof value[0] !== "object") return [];
    const nested = withRepeatedEntry(value[0], `${path}[0]`);
    return [
      { path, value: [...value, value[0]] },
      ...nested.map((each) => ({ ...each, value: value.with(0, each.value) })),
    ];
  }
  return Object.entries(value).flatMap(([key, child]) =>
    withRepeatedEntry(child, `${path}.${key}`).map((each) => ({
      ...each,
      value: { ...value, [key]: each.value },
    })),
  );
}

export const uniqueIdFaults = (kind: AnyKind): string[] =>
  [
    ...withRepeatedEntry(kind.guide.example, "payload").filter(
      ({ value }) => kind.payload.safeParse(value).success,
    ),
    ...withRepeatedEntry(kind.guide.exampleAnswer, "answer").filter(
      ({ value }) => "status" in tryAnswer(kind, exampleOf(kind), value as Answer),
    ),
  ].map(({ path }) => `${path} takes the same entry twice. Use keyedList.`);

export function purityFaults(kind: AnyKind): string[] {
  const payload = exampleOf(kind);
  const attempt = () => JSON.stringify([tryAnswer(kind, payload, kind.guide.exampleAnswer), payload]);
  const [first, second] = [attempt(), attempt()];
  return first === second && JSON.stringify(payload) === JSON.stringify(exampleOf(kind))
    ? []
    : ["Make resolve pure: it changes its payload, or gives two results for one answer."];
}

export const outcomeFaults = (kind: AnyKind): string[] =>
  schemaParts(kind.result, "result")
    .filter(({ path }) => path === "result.outcome")
    .flatMap(({ schema }) => schema.enum ?? [schema.const])
    .filter((outcome) => ENDING_OUTCOMES.includes(String(outcome)))
    .map((outcome) => `Only the engine ends a card as ${outcome}. Remove that outcome from the result.`);

function actionFaults(kind: AnyKind, payload: AnyPayload): string[] {
  const form = kind.describe(payload, kind.words.en, null, String);
  return form.actions.flatMap(({ action, sends, boardOnly }) => {
    const missing = sends.find((name) => !form.fields.some((field) => field.name === name));
    if (missing) return [`In describe, ${action} sends ${missing}. Add a field of that name.`];
    if (kind.reservedActions?.includes(action)) {
      return boardOnly ? [] : [`In describe, mark the reserved action ${action} as boardOnly.`];
    }
    const sent = valuesSent(form, action, sampleValues({ kind: kind.name, payload }));
    const step = tryAnswer(kind, payload, { ...(kind.toAnswer?.(payload, action, sent) ?? sent), action });
    if ("refused" in step)
      return [
        `The filled-in form can't ${action}. Mend toAnswer, or write guide.largestEntries: ${step.refused}`,
      ];
    // The engine completes the result of an answer that creates issues.
    const stored = kind.result.safeParse({ ...step.result, ...(step.createIssues && { createdTasks: [] }) });
    return stored.success ? [] : [`Mend the result of ${action}: ${z.prettifyError(stored.error)}`];
  });
}

export function formFaults(kind: AnyKind): string[] {
  const { fields, actions } = kind.describe(exampleOf(kind), kind.words.en, null, String);
  const names = fields.map((field) => field.name);
  return [
    ...repeatedIds(names, () => []).map(({ message }) => `In describe's field names, ${message}`),
    ...Object.keys(kind.answers)
      .filter((action) => !actions.some((each) => each.action === action))
      .map((action) => `Nobody can ${action} from the form. Add the action to describe.`),
    ...samplesOf(kind).flatMap((payload) => actionFaults(kind, payload)),
  ];
}

export function summaryFaults(kind: AnyKind): string[] {
  const payload = exampleOf(kind);
  const step = tryAnswer(kind, payload, kind.guide.exampleAnswer);
  if ("refused" in step) return [];
  const result = { createdTasks: [], ...step.result };
  const summaries = LOCALES.map((locale) => kind.summarize(payload, result, kind.words[locale]));
  if (summaries.some((summary) => !summary || summary.length > SUMMARY_LIMIT || summary.includes("\n"))) {
    return [`Make summarize one line of 1 to ${SUMMARY_LIMIT} characters. Details belong in itemize.`];
  }
  return new Set(summaries).size < LOCALES.length ? ["Take summarize's text from `words`."] : [];
}

function wordPaths(words: object, path: string): string[] {
  return Object.entries(words).flatMap(([key, word]) =>
    typeof word === "object" ? wordPaths(word, `${path}.${key}`) : [`${path}.${key}`],
  );
}

export const translationFaults = ({ words }: AnyKind): string[] =>
  LOCALES.filter((locale) => locale !== "en").flatMap((locale) => {
    const present = wordPaths(words[locale], `words.${locale}`);
    const missing = wordPaths(words.en, `words.${locale}`).filter((path) => !present.includes(path));
    if (words[locale].name === words.en.name) missing.push(`words.${locale}.name`);
    return missing.map((path) => `Translate ${path}.`);
  });
