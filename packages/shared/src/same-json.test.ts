import { expect, test } from "vitest";
import { sameAsk, sameJson } from "./same-json.ts";

test.each([
  [[], {}],
  [["a"], { 0: "a" }],
  [[1], [1, null]],
  [
    [1, 2],
    [2, 1],
  ],
  [{ a: 1 }, { a: "1" }],
  [{ a: {} }, { a: null }],
])("%j is not %j", (left, right) => {
  expect([sameJson(left, right), sameJson(right, left), sameAsk(left, right)]).toEqual([false, false, false]);
});

test("the order of fields doesn't count, and a null one is missing only in an ask", () => {
  expect(sameJson({ a: 1, b: [2], c: undefined }, { b: [2], a: 1 })).toBe(true);
  expect([sameJson({ a: null }, {}), sameAsk({ a: null }, {})]).toEqual([false, true]);
});
