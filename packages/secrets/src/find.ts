import { CONTEXT_RULES } from "./context-rules.ts";
import { type Finding, findByRules } from "./finding.ts";
import { FORMAT_RULES } from "./format-rules.ts";
import { findPrivateKeys, KEY_BLOCK } from "./private-keys.ts";
import { findVendorTokens, LONG_WORD } from "./vendor-rules.ts";

/** A line end, a colour or a sign that is spelled with letters or digits, which would pass for a token's first. */
const ESCAPE =
  /\\{1,4}(?:u001b\[[\d;]{0,20}m|[nrt]|u00[\da-f]{2})|\[(?<=[^ -~].)[\d;]{0,20}m|%(?:20|22|3D|3A|0A)(?=[a-z]{2,10}[-_])/g;

/** What a reader doesn't see, or a renderer takes out, in the middle of a word. */
const SPLITTER = /(?:[\p{DI}\p{Cf}]{1,8}|\\(?=[-_.])|\*{1,3}|`{1,3})(?=[\w.-])/gu;
const MAYBE_SPLIT = /[\w-](?:[^\t-~]{1,16}|\\|\*{1,3}|`{1,3})[\w.-]/g;

/** What a word processor, a chat or a phone puts in place of a space or a quote. */
const TYPESET = /[\u00A0\u2007\u202F\u3000“”„‘’「」]/g;

/** Every pattern at once. On a short text one search costs a fraction of many. */
const ANY_PATTERN = new RegExp(
  [
    ESCAPE,
    TYPESET,
    MAYBE_SPLIT,
    LONG_WORD,
    KEY_BLOCK,
    ...[...FORMAT_RULES, ...CONTEXT_RULES].map(({ pattern }) => pattern),
  ]
    .map(({ source }) => source.replace(/\(\?<\w+>/g, "(?:"))
    .join("|"),
  "i",
);
const SHORT_TEXT = 200;

const blank = (found: string) => " ".repeat(found.length);
const asTyped = (sign: string) => (sign.trim() ? '"' : " ");

/** Those that name a secret best come first. */
const findAsWritten = (text: string): Finding[] => [
  ...findVendorTokens(text),
  ...findByRules(text, FORMAT_RULES),
  ...findPrivateKeys(text),
  ...findByRules(text, CONTEXT_RULES),
];

/** Of the lines that may hold a split word, without what splits it. `places` says where each character was. */
function joinedLines(text: string): { joined: string; places: number[] } {
  const places: number[] = [];
  let joined = "";
  function keep(from: number, to: number) {
    joined += text.slice(from, to);
    for (let at = from; at < to; at++) places.push(at);
  }
  MAYBE_SPLIT.lastIndex = 0;
  for (let split = MAYBE_SPLIT.exec(text); split; split = MAYBE_SPLIT.exec(text)) {
    const start = text.lastIndexOf("\n", split.index) + 1;
    const end = text.indexOf("\n", split.index) + 1 || text.length;
    let from = start;
    for (const { 0: cut, index } of text.slice(start, end).matchAll(SPLITTER)) {
      if (!/[\w-]/.test(text.charAt(start + index - 1))) continue;
      keep(from, start + index);
      from = start + index + cut.length;
    }
    if (from > start) keep(from, end);
    MAYBE_SPLIT.lastIndex = end;
  }
  return { joined, places };
}

function findOnceJoined(text: string): Finding[] {
  const { joined, places } = joinedLines(text);
  if (!joined) return [];
  return findAsWritten(joined).flatMap(({ start, end, what }) =>
    // Its lines weren't neighbours.
    joined.slice(start, end).includes("\n")
      ? []
      : [{ start: places[start] ?? 0, end: (places[end - 1] ?? 0) + 1, what }],
  );
}

/** In the order of the text, and none within another. */
export function findSecrets(text: string): Finding[] {
  if (text.length <= SHORT_TEXT && !ANY_PATTERN.test(text)) return [];
  const plain = text.replace(ESCAPE, blank).replace(TYPESET, asTyped);
  const findings = [...findAsWritten(plain), ...findOnceJoined(plain)];
  const apart: Finding[] = [];
  for (const finding of findings.sort((left, right) => left.start - right.start)) {
    const last = apart.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else apart.push(finding);
  }
  return apart;
}
