import { expect, test } from "vitest";
import { depthsOf, deselect, select } from "./option-tree.ts";

const options = [["a"], ["b", "a"], ["c", "b"], ["d", "a"], ["e"]].map(([id, parentId]) => ({
  id,
  label: id,
  parentId,
}));

test("an option is as deep as it has ancestors", () => {
  expect([...depthsOf(options).values()]).toEqual([0, 1, 2, 1, 0]);
});

test("selecting an option brings all its ancestors, in the card's order", () => {
  expect(select(options, ["e"], ["c"])).toEqual(["a", "b", "c", "e"]);
});

test.each([
  ["a", ["e"]],
  ["b", ["a", "d", "e"]],
])("deselecting %s takes its descendants and nothing else", (id, left) => {
  expect(deselect(options, ["a", "b", "c", "d", "e"], [id])).toEqual(left);
});
