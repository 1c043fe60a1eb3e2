import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beingSent, hasArrived, mergeEdit } from "./edits.ts";
import { leftAfterSending } from "./left-after-sending.ts";
import { joinRegions, mergeText } from "./merge-text.ts";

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
    ["other cells of a row", "| a | no | no |", "| a | yes | no |", "| a | no | yes |", "| a | yes | yes |"],
    [
      "a ticked item, and an item after it",
      "- [ ] a\n- [ ] b",
      "- [x] a\n- [ ] b",
      "- [ ] a\n- [ ] new\n- [ ] b",
      "- [x] a\n- [ ] new\n- [ ] b",
    ],
    ["the last sentence, and one after it", "Go. Run.", "Go. Walk.", "Go. Run. Stop.", "Go. Walk. Stop."],
    [
      "the same new paragraph by both",
      "First\n\nLast",
      "First\n\nNew\n\nLast",
      "First!\n\nNew\n\nLast",
      "First!\n\nNew\n\nLast",
    ],
    ["deletions that overlap", "A\nB\nC\nD\nE", "A\nD\nE", "A\nB\nE", "A\nE"],
    ["a text saved with CRLF", "A\r\nB\r\nC", "A1\nB\nC", "A\r\nB\r\nC2", "A1\nB\nC2"],
  ])("merge: %s", (_, base, mine, theirs, merged) => {
    expect(merge(base, mine, theirs)).toMatchObject({ value: merged, conflicts: [] });
  });

  test.each([
    ["one sentence", "Fix login", "Fix signup", "Drop login", [["Fix signup", "Drop login"]]],
    ["a line that the other deleted", "A\nB\nC", "A\nB1\nC", "A\nC", [["B1", ""]]],
    ["two additions at one place", "A", "A\nB", "A\nC", [["B", "C"]]],
    ["two first texts", "", "Mine", "Theirs", [["Mine", "Theirs"]]],
    ["an addition that would be doubled", "A", "Z\nB", "A\nB", [["Z\nB", "A\nB"]]],
    ["two first texts with paragraphs", "", "# A\n\nMine\n", "Theirs", [["# A\n\nMine", "Theirs"]]],
    [
      "a sentence added to a deleted line",
      "A\nGo. Run.\nC",
      "A\nC",
      "A\nWait. Go. Run.\nC",
      [["", "Wait. Go. Run."]],
    ],
    [
      "a cell of a deleted row",
      "| a | no |\n| b | no |",
      "| b | no |",
      "| a | yes |\n| b | no |",
      [["", "| a | yes |"]],
    ],
    ["one cell", "| a | no |", "| a | yes |", "| a | maybe |", [["| a | yes |", "| a | maybe |"]]],
    [
      "only the item that both changed",
      "- one\n- two\n- three",
      "- one!\n- two!\n- three!",
      "- one\n- two?\n- three",
      [["- two!", "- two?"]],
    ],
    [
      "only the sentence that both changed",
      "Go now. Be quick.",
      "Go later. Be calm.",
      "Go now. Be slow.",
      [["Be calm.", "Be slow."]],
    ],
    [
      "a paragraph, and not the one put before it",
      "Top\n\nShip on Monday\n\nEnd",
      "Top\n\nNew\n\nShip on Friday\n\nEnd",
      "Top\n\nShip on Sunday\n\nEnd",
      [["Ship on Friday", "Ship on Sunday"]],
    ],
    [
      "a line put into rewritten code",
      "a();\nb();",
      "let x\nlet y",
      "a();\nc();\nb();",
      [["let x\nlet y", "a();\nc();\nb();"]],
    ],
  ])("conflict: %s", (_, base, mine, theirs, expected) => {
    expect(sides(merge(base, mine, theirs))).toEqual(expected);
  });

  test("each conflict is decided by itself, and what merged stays", () => {
    const saved = "A2\n\nB\n\nC2\n\nD2";
    const first = merge("A\n\nB\n\nC\n\nD", "A1\n\nB1\n\nC1\n\nD", saved);
    const second = mergeEdit(first.conflicts[1].choose("both"), saved);
    expect(sides(second)).toEqual([["A1", "A2"]]);
    expect(mergeEdit(second.conflicts[0].choose("mine"), saved)).toMatchObject({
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

  test("two whole rewrites are one conflict, with both texts whole", () => {
    const text = (word) => Array.from({ length: 5000 }, (_, index) => `${word} ${index}`).join("\n");
    expect(sides(merge(text("old"), text("mine"), text("theirs")))).toEqual([[text("mine"), text("theirs")]]);
  });

  test("renaming a word on every line of a long text merges with an edit of one of them", () => {
    const text = (word, last = "Soon.") =>
      Array.from(
        { length: 5000 },
        (_, at) => `The ${word} ${at} is due. ${at === 2500 ? last : "Soon."}`,
      ).join("\n");
    expect(merge(text("job"), text("task"), text("job", "Today."))).toEqual(
      expect.objectContaining({ value: text("task", "Today."), conflicts: [] }),
    );
  });

  test("a long cut among repeated lines merges with an edit after it", () => {
    const parts = Array.from({ length: 900 }, (_, at) => `## Part ${at}\n\n- [ ] sign off\n`);
    const cut = [...parts.slice(0, 10), ...parts.slice(700), "Goodbye"].join("\n");
    const edited = (text) => text.replace("Part 800", "Part 800, revised");
    expect(merge(parts.join("\n"), cut, edited(parts.join("\n")))).toMatchObject({
      value: edited(cut),
      conflicts: [],
    });
  });

  test("very many conflicts are one decision", () => {
    const text = (word) => Array.from({ length: 21 }, (_, at) => `Part ${at} is ${word}`).join("\n\n");
    const { conflicts } = merge(text("old"), `Intro\n\n${text("mine")}`, text("theirs"));
    expect(conflicts).toHaveLength(1);
    expect(conflicts[0].choose("theirs")).toEqual({
      value: `Intro\n\n${text("theirs")}`,
      base: text("theirs"),
    });
  });

  test.each([
    ["sentences", "Go. Stay.", "Run. Stay.", "Walk. Stay.", "Walk. Run. Stay."],
    ["paragraphs", "A", "A\n\nMine", "A\n\nTheirs", "A\n\nTheirs\n\nMine"],
    ["lines of which mine are the start", "A", "A\nB", "A\nB\nC", "A\nB\nC"],
  ])("keeping both %s", (_, base, mine, theirs, both) => {
    expect(merge(base, mine, theirs).conflicts[0].choose("both").value).toBe(both);
  });

  test("whatever the texts, a conflict's choices settle it, and nothing that only one side did is undone", () => {
    const line = fc.constantFrom(
      "",
      "",
      "- a",
      "- b",
      "```",
      "}",
      "Go. Run.",
      "Go. Stop.",
      "| x | y |",
      "| x | z |",
      "行く。急ぐ。",
    );
    const text = fc.array(line, { maxLength: 9 }).map((lines) => lines.join("\n"));
    const property = fc.property(
      text,
      text,
      text,
      fc.constantFrom("mine", "theirs", "both"),
      (base, mine, theirs, choice) => {
        const regions = mergeText(base, mine, theirs);
        const whole = (side) => joinRegions(regions, (region) => region[side]);
        expect(["base", "mine", "theirs"].map(whole)).toEqual([base, mine, theirs]);
        let result = merge(base, mine, theirs);
        for (let round = 0; round < 12 && result.conflicts.length > 0; round++) {
          result = mergeEdit(result.conflicts[0].choose(choice), theirs);
        }
        expect(result.conflicts).toEqual([]);
      },
    );
    fc.assert(property, { seed: 18, numRuns: 2000 });
  });

  test("my lost save is mine still when a colleague has built on it, or I have tried again with more", () => {
    const first = beingSent({ base: "Old\n\nEnd", value: "New\n\nEnd" }, "New\n\nEnd", "Old\n\nEnd");
    expect(hasArrived(first, "New\n\nEnd!")).toBe(true);
    expect(hasArrived(first, "Old\n\nEnd!")).toBe(false);
    const second = beingSent(first, "Newer\n\nEnd", "Old\n\nEnd");
    expect(mergeEdit(second, "New\n\nEnd")).toEqual({ value: "Newer\n\nEnd", conflicts: [] });
    expect(mergeEdit(second, "New\n\nEnd!")).toMatchObject({ value: "Newer\n\nEnd!", conflicts: [] });
  });

  test("a title that was trimmed while I typed on is no conflict", () => {
    expect(merge("Fix ", "Fix login", "Fix")).toEqual({ value: "Fix login", conflicts: [] });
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
