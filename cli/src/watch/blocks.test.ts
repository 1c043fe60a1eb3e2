import fc from "fast-check";
import stringWidth from "string-width";
import { expect, onTestFinished, test, vi } from "vitest";
import * as table from "../table.ts";
import { rowsOf } from "./blocks.ts";

const texts = (block, width) => rowsOf({ mark: "", tone: "plain", ...block }, width).map(({ text }) => text);

test("at any width every row fits, and the rows hold the whole text", () => {
  const piece = fc.constantFrom("word ", "日本語", "👩‍🔬", "e\u0301", "\n", "      ", "x".repeat(70), "🇯🇵");
  const text = fc.array(piece, { maxLength: 300, size: "max" }).map((pieces) => pieces.join(""));
  const property = fc.property(text, fc.integer({ min: 4, max: 90 }), (source, width) => {
    const rows = texts({ mark: "› 12 [x] ", text: source }, width);
    expect(rows.filter((row) => stringWidth(row) > width || /^\s*[\u0301\u200D]|\u200D$/.test(row))).toEqual(
      [],
    );
    expect(rows.join("").replace(/\s/g, "")).toBe(`›12[x]${source.replace(/\s/g, "")}`);
  });
  fc.assert(property, { seed: 15, numRuns: 100 });
});

test("spaces, tabs and hidden characters all show", () => {
  expect(texts({ mark: "│ ", text: "  if  x: one two\n\tbu\u200Bild" }, 16)).toEqual([
    "│   if  x: one ",
    "│   two",
    "│ ⇥   ",
    "│ bu‹U+200B›ild",
  ]);
});

test("a prompt has its bold and code, and other text is literal", () => {
  const text = "Merge **both** into `main`? rm *.log *.tmp";
  expect(texts({ text }, 80)).toEqual([text]);
  const colour = vi.spyOn(table, "hasColour").mockReturnValue(false);
  onTestFinished(() => colour.mockRestore());
  expect(texts({ text, isPrompt: true }, 80)).toEqual(["Merge both into `main`? rm *.log *.tmp"]);
  colour.mockReturnValue(true);
  const rows = rowsOf({ mark: "", tone: "plain", text, isPrompt: true }, 12);
  expect(rows.flatMap(({ spans = [] }) => spans.filter(({ bold, code }) => bold || code))).toEqual([
    { text: "both", bold: true, code: false },
    { text: "main", bold: false, code: true },
  ]);
});
