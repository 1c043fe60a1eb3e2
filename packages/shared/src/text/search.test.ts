import { expect, test } from "vitest";
import { folded, holdsWords, wordsOf } from "./search.ts";

const finds = (search, text) => holdsWords(wordsOf(search), text);

test.each([
  ["ｻｰﾊﾞｰ", "サーバー"],
  ["ＡＳＫ－１", "ask-1"],
  ["ＡＳＫー１", "ask−1"],
  ["か\u3099", "が"],
  ["STRASSE", "Straße"],
  ["ΟΔΟΣ", "οδοσ"],
  ["İstanbul", "istanbul"],
  ["ÉCOLE", "école"],
  ["don’t", "don't"],
  ["1～3", "1〜3"],
  ["葛\u{E0100}城", "葛城"],
])("%s and %s find each other", (one, other) => {
  expect([finds(one, `(${other})`), finds(other, `(${one})`)]).toEqual([true, true]);
});

test("a search is its words, each of which must be there", () => {
  expect(wordsOf(" Login\u3000ｻﾌｧﾘ\tlogin\0")).toEqual(["login", "サファリ"]);
  expect(finds("login safari", "Safari can't LOGIN")).toBe(true);
  expect(finds("login firefox", "Safari can't LOGIN")).toBe(false);
  expect(finds("ハー", "サーバー")).toBe(false);
  expect(holdsWords(["ab"], "a", "b")).toBe(false);
});

test("Markdown's marks don't part a word, and can still be searched for", () => {
  expect([finds("本番環境", "**本番**環境へ"), finds("*.log", "rm `*.log`")]).toEqual([true, true]);
});

test("a pile of marks is cut before it is put in order", () => {
  expect(folded(`x${"\u0301\u0316".repeat(100_000)}`)).toHaveLength(9);
});
