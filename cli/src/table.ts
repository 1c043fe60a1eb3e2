import { styleText } from "node:util";
import { plainPrompt, promptSpans } from "@askthread/shared/text";
import stringWidth from "string-width";
import { terminalLine, terminalText } from "./terminal-text.ts";

/** By heading: how to get a row's cell. Put the column of free text last: it alone is shortened. */
export type Columns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

const GAP = "  ";
const NARROWEST_LAST_COLUMN = 20;

export const hasColour = (): boolean => process.stdout.isTTY === true && process.stdout.hasColors();

/** Plain unless stdout is a terminal and NO_COLOR is unset. */
export const styled = (style: "bold" | "dim" | "cyan", text: string): string =>
  hasColour() ? styleText(style, text) : text;

/** A prompt, a title or a field's label, safe to print, with its bold and its code. */
export function promptText(prompt: string): string {
  if (!hasColour()) return terminalText(plainPrompt(prompt));
  const spans = promptSpans(prompt).map(({ text, bold, code }) => {
    const coloured = code ? styled("cyan", terminalText(text)) : terminalText(text);
    return bold ? styled("bold", coloured) : coloured;
  });
  return spans.join("");
}

export function shorten(text: string, width: number): string {
  if (width === Number.POSITIVE_INFINITY || stringWidth(text) <= width) return text;
  let kept = "";
  let used = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    used += stringWidth(segment);
    if (used >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Aligned columns, safe to print. In a pipe nothing is shortened. */
export function table<Row>(rows: Row[], columns: Columns<Row>, whenEmpty = "None."): string {
  if (rows.length === 0) return whenEmpty;
  const headings = Object.keys(columns).map((heading) => heading.toUpperCase());
  const body = rows.map((row) => Object.values(columns).map((cell) => terminalLine(String(cell(row) ?? ""))));
  const widths = headings
    .slice(0, -1)
    .map((heading, at) =>
      body.reduce((most, cells) => Math.max(most, stringWidth(cells[at] ?? "")), heading.length),
    );
  const used = widths.reduce((sum, width) => sum + width + GAP.length, 0);
  const room = Math.max((process.stdout.columns || Number.POSITIVE_INFINITY) - used, NARROWEST_LAST_COLUMN);

  function line(cells: string[]): string {
    const fitted = cells.map((cell, at) => {
      const width = widths[at];
      return width === undefined ? shorten(cell, room) : cell + " ".repeat(width - stringWidth(cell));
    });
    return fitted.join(GAP).trimEnd();
  }
  return [styled("bold", line(headings)), ...body.map(line)].join("\n");
}

/** How long ago, in its largest unit: `5m`, `3h`, `2d`. */
export function age(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}

/** Someone's text, safe to print and set in, so that none of its lines can pass for one of ours. */
export const indented = (text: string, margin = "  "): string =>
  terminalText(text).trimEnd().replace(/^/gm, margin);
