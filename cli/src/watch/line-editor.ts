import stringWidth from "string-width";
import { terminalLine } from "../terminal-text.ts";
import { graphemesOf, LONGEST_ROW, takeColumns } from "./columns.ts";
import type { KeyPress } from "./terminal.ts";

const lastOf = (text: string) => graphemesOf(text.slice(-LONGEST_ROW)).at(-1) ?? "";
const firstOf = (text: string) => graphemesOf(text.slice(0, LONGEST_ROW))[0] ?? "";
const printable = (text: string) => terminalLine(text.replace(/\r?\n/g, "↵").replaceAll("\t", "⇥"));

/** The text being typed, on either side of the cursor. */
export type EditedLine = { readonly before: string; readonly after: string };

/** The line after a key, or the very same line if that key doesn't edit. */
export function edited(line: EditedLine, { name, text }: KeyPress): EditedLine {
  const { before, after } = line;
  const beforeLast = () => before.slice(0, before.length - lastOf(before).length);
  const afterFirst = () => after.slice(firstOf(after).length);
  if (text) return { before: before + text, after };
  switch (name) {
    case "alt+return":
      return { before: `${before}\n`, after };
    case "backspace":
      return { before: beforeLast(), after };
    case "delete":
      return { before, after: afterFirst() };
    case "left":
      return { before: beforeLast(), after: lastOf(before) + after };
    case "right":
      return { before: before + firstOf(after), after: afterFirst() };
    case "home":
    case "ctrl+a":
      return { before: "", after: before + after };
    case "end":
    case "ctrl+e":
      return { before: before + after, after: "" };
    case "ctrl+u":
      return { before: "", after };
    case "ctrl+k":
      return { before, after: "" };
    case "ctrl+w":
      return { before: before.slice(0, before.trimEnd().lastIndexOf(" ") + 1), after };
    default:
      return line;
  }
}

/** The part around the cursor that fits in one row. */
export function lineView(
  { before, after }: EditedLine,
  width: number,
): { text: string; cursorColumn: number } {
  const backwards = graphemesOf(printable(before.slice(-LONGEST_ROW))).reverse();
  const shown = takeColumns(backwards, width - 1)
    .reverse()
    .join("");
  return { text: shown + printable(after.slice(0, LONGEST_ROW)), cursorColumn: stringWidth(shown) };
}
