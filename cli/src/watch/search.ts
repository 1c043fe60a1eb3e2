import { folded, holdsWords, wordsOf } from "@askthread/shared/text";
import { rowsOf } from "./blocks.ts";
import type { Area, Viewport } from "./viewport.ts";

/** A row in runs, each of which is part of one of these words or of none. */
export function runsOf(row: string, words: string[]): { text: string; isFound: boolean }[] {
  const whole = folded(row);
  if (!words.some((word) => whole.includes(word))) return [{ text: row, isFound: false }];
  // Folding changes lengths, so each letter is folded by itself.
  const letters = [...new Intl.Segmenter().segment(row)].map(({ segment }) => segment);
  const spelt = letters.map(folded).join("");
  const isInWord = new Uint8Array(spelt.length);
  for (const word of words)
    for (let at = spelt.indexOf(word); at >= 0; at = spelt.indexOf(word, at + 1))
      isInWord.fill(1, at, at + word.length);

  const runs: ReturnType<typeof runsOf> = [];
  let at = 0;
  for (const text of letters) {
    const isFound = isInWord[at] === 1;
    const last = runs.at(-1);
    if (last?.isFound === isFound) last.text += text;
    else runs.push({ text, isFound });
    at += folded(text).length;
  }
  return runs;
}

/** Finds the messages that hold some words, newest first. */
export class Search {
  query = "";
  words: string[] = [];
  #block = Number.POSITIVE_INFINITY;

  start(query: string): void {
    this.query = query.trim();
    this.words = wordsOf(query);
    this.#block = Number.POSITIVE_INFINITY;
  }

  /** Scrolls to the next older or newer message that matches, and says where that is. */
  advance(direction: "older" | "newer", area: Area, viewport: Viewport): string {
    if (!this.query) return "Nothing was searched for yet. Use /search TEXT.";
    const { first, blocks } = area.list;
    const matches = blocks.flatMap((block, index) =>
      holdsWords(this.words, block.text) ? { block, number: first + index } : [],
    );
    const match =
      direction === "older"
        ? (matches.findLast(({ number }) => number < this.#block) ?? matches.at(-1))
        : (matches.find(({ number }) => number > this.#block) ?? matches[0]);
    if (!match)
      return `No match for "${this.query}"${first > 0 ? ` in the last ${blocks.length} messages` : ""}`;
    this.#block = match.number;
    const row = rowsOf(match.block, area.width).findIndex(({ text }) =>
      this.words.some((word) => holdsWords([word], text)),
    );
    viewport.show(match.number, Math.max(0, row));
    return `Match ${matches.length - matches.indexOf(match)} of ${matches.length} · Enter for the next`;
  }
}
