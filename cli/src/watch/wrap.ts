import stringWidth from "string-width";
import { graphemesOf } from "./columns.ts";

const ASCII = /^[ -~]*$/;
/** The segmenter slows down with the length of its text. */
const CHUNK = 256;

const widths = new Map<string, number>();
const WIDTHS_KEPT = 20_000;

function widthOf(grapheme: string): number {
  const known = widths.get(grapheme);
  if (known !== undefined) return known;
  if (widths.size >= WIDTHS_KEPT) widths.clear();
  const width = stringWidth(grapheme);
  widths.set(grapheme, width);
  return width;
}

function* graphemesIn(line: string): Generator<string> {
  if (ASCII.test(line)) return yield* line;
  for (let at = 0; at < line.length; ) {
    const graphemes = graphemesOf(line.slice(at, at + CHUNK));
    // The last two may be halves of one that goes on in the next chunk.
    const isCut = at + CHUNK < line.length && graphemes.length > 2;
    for (const grapheme of isCut ? graphemes.slice(0, -2) : graphemes) {
      at += grapheme.length;
      yield grapheme;
    }
  }
}

/**
 * Where each row of a line ends: after a space if the row has one, and never inside a grapheme. Rows after the
 * first are `hang` columns narrower. Wrapping libraries trim spaces and normalise text, which changes a draft.
 */
export function rowEnds(line: string, width: number, hang: number): number[] {
  const ends: number[] = [];
  let at = 0;
  let used = 0;
  let hasWord = false;
  let space: { at: number; used: number } | undefined;
  for (const grapheme of graphemesIn(line)) {
    const columns = widthOf(grapheme);
    while (used > 0 && used + columns > width - (ends.length > 0 ? hang : 0)) {
      // The word that moves down must fit the narrower row.
      const cut = space && used - space.used <= width - hang ? space : { at, used };
      ends.push(cut.at);
      used -= cut.used;
      space = undefined;
    }
    at += grapheme.length;
    used += columns;
    if (grapheme !== " ") hasWord = true;
    else if (hasWord) space = { at, used };
  }
  return [...ends, at];
}
