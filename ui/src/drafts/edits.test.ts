import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { leftAfterSending, mergeEdit } from "./edits.ts";

const merge = (base, value, saved) => mergeEdit({ base, value }, saved);
const sides = ({ conflicts }) => conflicts.map(({ mine, theirs }) => [mine, theirs]);

describe("two people's edits of one text", () => {
  test.each([
    ["other paragraphs", "A\n\nB\n\nC", "A1\n\nB\n\nC", "A\n\nB\n\nC2", "A1\n\nB\n\nC2"],
    ["neighbouring lines", "- a\n- b", "- a1\n- b", "- a\n- b2", "- a1\n- b2"],
    [
      "other sentences of a line",
      "Go now. Be quick.",
      "Go later. Be quick.",
      "Go now. Be slow.",
      "Go later. Be slow.",
    ],
    [
      "Japanese sentences",
      "今行く。急ぐ。",
      "後で行く。急ぐ。",
      "今行く。急がない。",
      "後で行く。急がない。",
    ],
    ["the last line, and a line after it", "A\nB", "A\nB1", "A\nB\nC", "A\nB1\nC"],
    ["the same change by both", "A\nB\nC", "A1\nB\nC1", "A1\nB\nC", "A1\nB\nC1"],
    ["a deletion, and an edit elsewhere", "A\nB\nC", "B\nC", "A\nB\nC2", "B\nC2"],
    ["a text saved with CRLF", "A\r\nB\r\nC", "A1\nB\nC", "A\r\nB\r\nC2", "A1\nB\nC2"],
  ])("merge: %s", (_, base, mine, theirs, merged) => {
    expect(merge(base, mine, theirs)).toEqual({ value: merged, conflicts: [] });
  });

  test.each([
    ["one sentence", "Fix login", "Fix signup", "Drop login", [["Fix signup", "Drop login"]]],
    ["a line that the other deleted", "A\nB\nC", "A\nB1\nC", "A\nC", [["B1", ""]]],
    ["two additions at one place", "A", "A\nB", "A\nC", [["B", "C"]]],
    ["two first texts", "", "Mine", "Theirs", [["Mine", "Theirs"]]],
    ["an addition that would be doubled", "A", "A1\nB", "A\nB", [["A1\nB", "A\nB"]]],
  ])("conflict: %s", (_, base, mine, theirs, expected) => {
    expect(sides(merge(base, mine, theirs))).toEqual(expected);
  });

  test("each conflict is decided by itself, and what merged stays", () => {
    const saved = "A2\n\nB\n\nC2\n\nD2";
    const first = merge("A\n\nB\n\nC\n\nD", "A1\n\nB1\n\nC1\n\nD", saved);
    const second = mergeEdit(first.conflicts[1].choose("both"), saved);
    expect(sides(second)).toEqual([["A1", "A2"]]);
    expect(mergeEdit(second.conflicts[0].choose("mine"), saved)).toEqual({
      value: "A1\n\nB1\n\nC2\nC1\n\nD2",
      conflicts: [],
    });
  });

  test("keeping both at every conflict loses and doubles no new line", () => {
    const steps = fc.array(fc.constantFrom("keep", "keep", "drop", "change", "add"), {
      minLength: 8,
      maxLength: 8,
    });
    const base = ["a", "", "b", "c", "", "d", "", "e"];
    const edited = (who, plan) =>
      base.flatMap(
        (line, at) => ({ keep: [line], drop: [], change: [who + at], add: [line, who + at] })[plan[at]],
      );
    const property = fc.property(steps, steps, (myPlan, theirPlan) => {
      const [mine, theirs] = [edited("mine", myPlan), edited("theirs", theirPlan)];
      let result = merge(base.join("\n"), mine.join("\n"), theirs.join("\n"));
      for (let round = 0; round < 8 && result.conflicts.length > 0; round++) {
        result = mergeEdit(result.conflicts[0].choose("both"), theirs.join("\n"));
      }
      const written = (lines) => lines.filter((line) => line.length > 1).toSorted();
      expect(result.conflicts).toEqual([]);
      expect(written(result.value.split("\n"))).toEqual(written([...mine, ...theirs]));
    });
    fc.assert(property, { seed: 18, numRuns: 1000 });
  });

  test("a rewrite too large to compare is one conflict, with both texts whole", () => {
    const text = (word) => Array.from({ length: 5000 }, (_, index) => `${word} ${index}`).join("\n");
    expect(sides(merge(text("old"), text("mine"), text("theirs")))).toEqual([[text("mine"), text("theirs")]]);
  });

  test("my own save, whose reply was lost, is no conflict with what I typed next", () => {
    const edit = { base: "Old", sent: "New ", value: "Newer" };
    expect(mergeEdit(edit, "New")).toEqual({ value: "Newer", conflicts: [] });
  });
});

test.each([
  ["nothing", { value: "Hi", sent: "Hi" }, true, undefined],
  ["more of a comment", { value: "Hi And this", sent: "Hi" }, true, "And this"],
  ["a correction of a comment", { value: "Ho", sent: "Hi" }, true, "Ho"],
  ["more of a document", { value: "Hi there", sent: "Hi" }, false, "Hi there"],
  ["another field", { value: "Late" }, true, "Late"],
])("what was typed during a save stays: %s", (_, edit, makesNew, left) => {
  expect(leftAfterSending(edit, makesNew)?.value).toBe(left);
});
