import { expect, test } from "vitest";
import { keepInPlace } from "./keep-in-place.ts";

const entries = (ids) => [...ids].map((id) => ({ id }));
const drawn = (rows) => rows.map(({ entry, departed }) => (departed ? `(${entry.id})` : entry.id)).join(" ");

test("a card that leaves keeps its place, and a new one goes last", () => {
  expect(drawn(keepInPlace(keepInPlace([], entries("abc")), entries("dac")))).toBe("a (b) c d");
});

test("only the last 40 that left are kept", () => {
  const all = entries(Array.from({ length: 100 }, (_, index) => `${index}`));
  const rows = keepInPlace(keepInPlace([], all), all.slice(0, 1));
  expect(rows).toHaveLength(41);
  expect(drawn(rows.slice(0, 2))).toBe("0 (60)");
});

test("the card that has the focus is kept however many leave", () => {
  const all = entries(Array.from({ length: 100 }, (_, index) => `${index}`));
  expect(drawn(keepInPlace(keepInPlace([], all), [], "3").slice(0, 2))).toBe("(3) (60)");
});
