import { controlOf } from "@askthread/shared";
import { describe, expect, it } from "vitest";
import { firstAnswerOf, valuesOf } from "./draft-values.ts";

const options = ["a", "b", "c"].map((id) => ({ id, label: id }));
const fields = [
  { type: "number", name: "low", label: "Low", required: false },
  { type: "number", name: "high", label: "High", required: false },
  { type: "order", name: "order", options, initial: ["a", "b", "c"] },
  { type: "multi_choice", name: "ticks", options, initial: [], min: 0, max: 3 },
].map((field) => controlOf(field, "en"));
const form = { text: "?", fields, actions: [{ action: "accept", sends: fields.map(({ name }) => name) }] };

describe("a second approver's entries", () => {
  const first = { low: "1200", order: ["a", "b", "c"], ticks: ["a", "b"] };

  it.each([
    [{ low: "１２００" }, true],
    [{ ticks: ["b", "a"] }, true],
    [{ order: ["b", "a", "c"] }, false],
    [{ low: "", high: "1200" }, false],
  ])("with %j are the first one's: %s", (change, isSame) => {
    expect(firstAnswerOf(form, { ...first, ...change }) === firstAnswerOf(form, first)).toBe(isSame);
  });
});

it("an order that was drafted with a masked id still has every option once revealed", () => {
  expect(valuesOf(form, { order: ["c", "‹masked›", "a"] }).order).toEqual(["c", "a", "b"]);
});
