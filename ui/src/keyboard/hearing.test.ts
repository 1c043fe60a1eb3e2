import { expect, test } from "vitest";
import { doubtsEnter, hear, hearInField, mayBeComment } from "./hearing.ts";

/** Keys come 120 ms apart. "_" is a pause of two seconds, "-" one of half a second, and "^" is Esc. */
function verdictOn(keys, before = {}) {
  let [hearing, at] = [before, 0];
  for (const key of keys) {
    at += { _: 2000, "-": 500 }[key] ?? 120;
    if (!"_-".includes(key)) hearing = hear(hearing, key === "^" ? "Escape" : key, at, ["i", "s"]);
  }
  if (hearing.isOff) return "off";
  return doubtsEnter(hearing) ? "doubted" : "trusted";
}

test.each([
  [
    "trusted",
    ["a", "8a", "10a", "ea", "e2a", "j-a", "jjk-a", "a-r", "a2", "gi", "gs", " _a", "ja_a", "j- - -a"],
  ],
  ["doubted", ["ja", "ka", " a", "^a", "gia", "ja-a"]],
  ["off", ["t", "A", "1.", "1 ", "k ", "a ", "aa", "an", "en", "aka", "i", "x^_a", "x_^^_ea"]],
])("Enter is %s after %j", (verdict, sequences) => {
  expect(sequences.filter((keys) => verdictOn(keys) !== verdict)).toEqual([]);
});

test.each([
  ["no, wait", 120, 120, true],
  ["really good", 0, 0, true],
  ["no", 600, 600, true],
  ["not yet", 600, 500, true],
  ["npm test first", 120, 120, true],
  ["n/a", 120, 120, true],
  ["r……", 120, 120, true],
  ["rAlready done", 120, 120, false],
  ["rnot yet", 0, 0, false],
  ["rhmm", 120, 120, false],
  ["nby Friday", 120, 120, false],
  ["n18:00 is fine", 120, 120, false],
  ["ralready done", 600, 120, false],
  ["nok", 2000, 2000, false],
])(
  "%j, with %i ms after its first key and %i after the others, may be a comment: %s",
  (keys, lead, pace, is) => {
    const [shortcut, ...typed] = keys;
    const heard = typed.reduce(
      (sum, key, index) => hearInField(sum, key, lead + index * pace),
      hear({}, shortcut, 0),
    );
    expect(mayBeComment(heard)).toBe(is);
  },
);

test("after text in a field, no pause and no Esc makes Enter trusted", () => {
  expect(verdictOn("^_^_j_a", { followsText: true })).toBe("doubted");
});
