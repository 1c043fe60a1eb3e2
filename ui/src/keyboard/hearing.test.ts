import { expect, test } from "vitest";
import { doubtsEnter, hear } from "./hearing.ts";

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
  ["trusted", ["a", "8a", "10a", "ea", "e2a", "j-a", "jjk-a", "a-r", "a2", "gi", "gs", " _a", "ja_a"]],
  ["doubted", ["ja", "ka", " a", "^a", "gia", "ja-a"]],
  ["off", ["t", "A", "1.", "1 ", "a ", "aa", "an", "en", "aka", "i", "x^_a", "x_^^_ea"]],
])("Enter is %s after %j", (verdict, sequences) => {
  expect(sequences.filter((keys) => verdictOn(keys) !== verdict)).toEqual([]);
});

test("after text in a field, no pause and no Esc makes Enter trusted", () => {
  expect(verdictOn("^_^_j_a", { followsText: true })).toBe("doubted");
});
