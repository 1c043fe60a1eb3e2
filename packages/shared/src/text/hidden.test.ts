import { expect, test } from "vitest";
import { markHidden } from "./hidden.ts";

test.each([
  [
    "cp notes.txt \u202Etxt.a\u202C && ls bu\u200Bild",
    "cp notes.txt ‹U+202E›txt.a‹U+202C› && ls bu‹U+200B›ild",
  ],
  ["ok\u001B[2J\u009B\u007F", "ok‹U+001B›[2J‹U+009B›‹U+007F›"],
  ["rm -rf /\rls", "rm -rf /‹U+000D›ls"],
  ["a\u2028b\u2066c\u2069", "a‹U+2028›b‹U+2066›c‹U+2069›"],
  [
    "ad\u200Dmin ad\u200Cmin ad\u00ADmin \uFEFFx\u2060",
    "ad‹U+200D›min ad‹U+200C›min ad‹U+00AD›min ‹U+FEFF›x‹U+2060›",
  ],
  ["let \u3164 = \u2800", "let ‹U+3164› = ‹U+2800›"],
  ["Hi\u{E0072}\u{E006D}", "Hi‹U+E0072›‹U+E006D›"],
  ["🏴\u{E0072}\u{E006D}\u{E007F}", "🏴‹U+E0072›‹U+E006D›‹U+E007F›"],
  ["❤\uFE0F\uFE0F\uFE01 a\uFE0F 1\uFE0F", "❤\uFE0F‹U+FE0F›‹U+FE01› a‹U+FE0F› 1‹U+FE0F›"],
  ["mv \u200F1 2", "mv ‹U+200F›1 2"],
  ["שלום\u202Etxt.a", "שלום‹U+202E›txt.a"],
  ["שלום\u200F\u200F\u200E", "שלום\u200F‹U+200F›‹U+200E›"],
  ["می\u200C\u200Cخواهم", "می\u200C‹U+200C›خواهم"],
  ["承\u200D認", "承‹U+200D›認"],
  ["ไทย\u200B\u200Bไทย\u200Bx\u{1D159}", "ไทย‹U+200B›‹U+200B›ไทย‹U+200B›x‹U+1D159›"],
  ["half \uD83D", "half ‹U+D83D›"],
  [`z${"\u0301".repeat(10)}`, `z${"\u0301".repeat(8)}‹U+0301›‹U+0301›`],
])("%j is marked", (text, marked) => {
  expect(markHidden(text)).toBe(marked);
  expect(markHidden(marked)).toBe(marked);
});

test.each([
  "Two\r\nlines\n\twith a tab",
  "👩\u200D👩\u200D👧 👩🏽\u200D💻 🏳\uFE0F\u200D🌈 ❤\uFE0F\u200D🔥 1\uFE0F\u20E3 ⚠\uFE0F 🇯🇵",
  "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
  "هَلْ نَنْشُرُ الإصدار ٢؟\u200F",
  "می\u200Cخواهم",
  "לפרוס את \u200Emain\u200E עכשיו?\u200F",
  "葛\u{E0100}飾区の本番環境に　デプロイしますか？",
  "क्\u200Dष ශ්\u200Dරී",
  "ภาษา\u200Bไทย ភាសា\u200Bខ្មែរ",
  "Déployer\u202F? 10\u00A0km",
])("%j reads as it is", (text) => {
  expect(markHidden(text)).toBe(text);
});
