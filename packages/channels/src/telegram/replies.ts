// Telegram has no box to edit a draft in: a person copies it, changes it and sends it back. Pure.
import { indentationOf, shown } from "../text.ts";

/** A line as it comes back untouched: with our marks, and with the spaces that Telegram makes of tabs. */
const asCopied = (line: string) => shown(line).replaceAll("\t", " ");

/**
 * The reply, with each line that is unchanged as the draft has it. Telegram trims a message, so without this
 * the first line would always lose its indentation, and nobody could have meant that.
 */
export function withUntouchedLines(reply: string, draft: string): string {
  if (asCopied(reply).trim() === asCopied(draft).trim()) return draft;
  const lines = draft.split(/\r?\n/);
  const originals = new Map(lines.map((line) => [asCopied(line), line]));
  // A line that could be either of two is left as it came.
  for (const line of lines) if (originals.has(line)) originals.set(line, line);
  const [first = "", ...others] = reply.split("\n");
  const [opening = ""] = draft.trimStart().split(/\r?\n/, 1);
  const start = first === asCopied(opening) ? indentationOf(draft) + opening : first;
  return [start, ...others.map((line) => originals.get(line) ?? line)].join("\n");
}
