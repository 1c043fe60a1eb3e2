import { AskthreadError } from "@askthread/client";
import {
  channelCredentialSchemas,
  type ErrorBody,
  fieldIssue,
  kinds,
  LOCALES,
  misfit,
  Refusal,
  refuseFields,
  schemaIssues,
} from "@askthread/shared";
import { ROUTES } from "@askthread/shared/routes";
import { expect, test } from "vitest";
import { CODES } from "./codes.ts";
import { FORMATS, MISFITS } from "./fields.ts";
import { REASONS } from "./reasons.ts";
import { sayFault, sayRefusal } from "./say.ts";
import { lookUp } from "./words.ts";

const JAPANESE = /[\p{sc=Hira}\p{sc=Kana}]/u;
const API_TEXT = /undefined|NaN|\[object|\bSend\b|\b[a-z]+[A-Z]\w+|\/api\/|原文/;

function said(refusal: Refusal) {
  const { error, code, details }: ErrorBody = JSON.parse(JSON.stringify(refusal));
  const received = new AskthreadError(error, { status: refusal.status, code, details });
  return LOCALES.map((locale) => sayRefusal(received, locale));
}

test("every entry's Japanese is Japanese, and uses the values that its English does", () => {
  const anyValues = new Proxy({}, { get: (_, name) => `<${String(name).toLowerCase()}>` });
  const valuesIn = (text: string) => new Set(text.match(/<\w+>/g));
  for (const table of [CODES, REASONS, MISFITS, FORMATS]) {
    for (const name of Object.keys(table)) {
      const { en = "", ja = "" } = lookUp(table, name, anyValues) ?? {};
      expect(ja, name).toMatch(JAPANESE);
      expect(en, name).not.toMatch(API_TEXT);
      expect(valuesIn(ja), name).toEqual(valuesIn(en));
    }
  }
});

test("a refusal is said by its reason, and by its code if the reason is new or missing", () => {
  const message = "Send baseRevisionId.";
  const full = new Refusal("unprocessable", message, { reason: "too_many_channels", values: { limit: 20 } });
  expect(said(full)).toEqual([
    "A company has at most 20 channels. Remove one first.",
    "チャンネルは1社につき20件までです。先にどれかを削除してください。",
  ]);
  const byCode = said(new Refusal("conflict", message));
  expect(byCode[0]).toContain("Someone changed this in the meantime");
  expect(said(new Refusal("conflict", message, { reason: "constructor" as never }))).toEqual(byCode);
});

test("an internal error keeps its request's id", () => {
  for (const text of said(new Refusal("internal_error", "It failed.", { requestId: "req-7" })))
    expect(text).toContain("req-7");
});

test("a field's fault has no path, and a kind's own rule is quoted", () => {
  expect(said(misfit("name", "taken", "Send another.", { name: "Ops" }))[0]).toBe(
    "The name “Ops” is taken. Choose another.",
  );
  const own = refuseFields("unprocessable", [fieldIssue(["slots", 0], "overlap", "Mind: two overlap.")]);
  expect(said(own)).toEqual([
    "Mind: two overlap.",
    "この内容は受け付けられません。詳細（原文）：「Mind: two overlap.」",
  ]);
});

/** The names of a schema's fields, at any depth. */
function fieldNames(schema, names = new Set<string>(), seen = new Set()): Set<string> {
  if (typeof schema !== "object" || !schema || seen.has(schema)) return names;
  seen.add(schema);
  const def = schema._zod?.def;
  for (const name of Object.keys(def?.shape ?? {})) names.add(name);
  for (const part of Object.values(def ?? schema)) fieldNames(part, names, seen);
  return names;
}

test("whatever any route's or kind's schema refuses has words in each language", () => {
  const schemas = [
    ...Object.values(ROUTES).flatMap(({ body, query }) => [body, query]),
    ...Object.values(kinds).flatMap((kind) => Object.values(kind.answers)),
    ...Object.values(channelCredentialSchemas),
  ].filter(Boolean);
  const long = "x".repeat(300_000);
  const bad = [undefined, "", " ", "ａ b?", long, -1, 0.5, 1e20, [], [long], Array(1001).fill("a"), {}];
  const faults = schemas.flatMap((schema) => {
    const everywhere = (value: unknown) =>
      Object.fromEntries([...fieldNames(schema)].map((name) => [name, value]));
    const inputs = bad.flatMap((value) => [
      ...[...fieldNames(schema)].map((name) => ({ [name]: value })),
      everywhere(everywhere(value)),
      everywhere([everywhere(value)]),
    ]);
    return inputs.flatMap((input) => schemaIssues(schema, input));
  });
  const texts = (locale: "en" | "ja") => [...new Set(faults.map((fault) => sayFault(fault, locale)))];

  expect(texts("en").length).toBeGreaterThan(50);
  expect(texts("en").filter((text) => API_TEXT.test(text))).toEqual([]);
  expect(texts("ja").filter((text) => API_TEXT.test(text) || !JAPANESE.test(text))).toEqual([]);
});
