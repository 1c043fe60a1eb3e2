import { type PromptSpan, plainPrompt, plainSpan, promptSpans } from "@askthread/shared/text";
import stringWidth from "string-width";
import { hasColour } from "../table.ts";
import { terminalText } from "../terminal-text.ts";
import { rowEnds } from "./wrap.ts";

export type Tone = "plain" | "strong" | "faint" | "accent" | "good" | "bad";

/** A paragraph of anyone's text. Rows after its first are indented by the width of `mark`. */
export type Block = {
  readonly mark: string;
  readonly text: string;
  readonly tone: Tone;
  /** Its bold and code are drawn. Other text is literal. */
  readonly isPrompt?: boolean;
  /** When it was posted, where several sources are merged. */
  readonly at?: string;
};

/** One row of the terminal, safe to print. */
export type Row = { text: string; tone: Tone; spans?: PromptSpan[] };

/** Blocks keep their numbers when older ones are dropped: `blocks[0]` has the number `first`. */
export type BlockList = { readonly first: number; readonly blocks: readonly Block[] };

/** A block for each line, so that a long text is wrapped only as far as it is read. */
export const paragraphs = (text: string | null | undefined, tone: Tone, mark = "  "): Block[] =>
  text ? text.split(/\r?\n/).map((line) => ({ mark, text: line, tone })) : [];

/** A tab is told from spaces, since in a Makefile or a patch it matters. */
const TAB = "⇥   ";

function spansOf({ text, isPrompt }: Block): PromptSpan[] {
  const spans =
    isPrompt && hasColour() ? promptSpans(text) : [plainSpan(isPrompt ? plainPrompt(text) : text)];
  return spans.map((span) => ({ ...span, text: terminalText(span.text).replaceAll("\t", TAB) }));
}

/** Cuts the next `length` characters off the front of `spans`. */
function takeSpans(spans: PromptSpan[], length: number): PromptSpan[] {
  const taken: PromptSpan[] = [];
  for (let left = length, span = spans[0]; span && left > 0; span = spans[0]) {
    taken.push({ ...span, text: span.text.slice(0, left) });
    if (span.text.length > left) spans[0] = { ...span, text: span.text.slice(left) };
    else spans.shift();
    left -= span.text.length;
  }
  return taken;
}

function wrap(block: Block, width: number): Row[] {
  // In a very narrow terminal the mark is wrapped with the text. Two columns hold the widest character.
  const isMarkInline = width - stringWidth(block.mark) < Math.min(8, width / 2);
  const mark = isMarkInline ? "" : block.mark;
  const spans = isMarkInline ? [plainSpan(block.mark), ...spansOf(block)] : spansOf(block);
  // A quotation's bar goes on down its rows.
  const margin = mark.endsWith("│ ") ? mark : " ".repeat(stringWidth(mark));
  const room = Math.max(2, width - stringWidth(mark));
  const rows: Row[] = [];
  const lines = spans.map(({ text }) => text).join("");
  for (const line of lines.split("\n")) {
    // Later rows keep the line's own indent, as far as there is room, so that code stays readable.
    const hang = Math.min(line.search(/[^ ]|$/), Math.floor((room - 2) / 2));
    let start = 0;
    for (const end of rowEnds(line, room, hang)) {
      const lead = (rows.length === 0 ? mark : margin) + " ".repeat(start > 0 ? hang : 0);
      const own = takeSpans(spans, end - start);
      const row = { text: lead + line.slice(start, end), tone: block.tone };
      rows.push(
        own.some(({ bold, code }) => bold || code) ? { ...row, spans: [plainSpan(lead), ...own] } : row,
      );
      start = end;
    }
    takeSpans(spans, "\n".length);
  }
  return rows;
}

const wrapped = new WeakMap<Block, { width: number; rows: Row[] }>();

/** Only blocks that come into view are wrapped, so the length of a history doesn't slow a frame. */
export function rowsOf(block: Block, width: number): Row[] {
  const known = wrapped.get(block);
  if (known?.width === width) return known.rows;
  const rows = wrap(block, width);
  wrapped.set(block, { width, rows });
  return rows;
}
