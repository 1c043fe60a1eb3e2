// Paragraphs against a service's room. What is plainly too long is never measured, so the cost follows the room.
import type { Limits } from "./adapter.ts";
import { followedBy, merged, type Paragraph, splitAt, textOf } from "./paragraph.ts";

export type Room = Pick<Limits, "size" | "sizeOf">;

const PARAGRAPH_GAP = 2;

/** The room that these leave, which is negative if they don't fit. */
export function roomAfter(paragraphs: Paragraph[], { size, sizeOf }: Room): number {
  let left = size;
  for (const each of paragraphs) {
    if (textOf(each).length > left) return -1;
    left -= sizeOf(each) + PARAGRAPH_GAP;
  }
  return left;
}

export const fits = (paragraphs: Paragraph[], room: Room): boolean => roomAfter(paragraphs, room) >= 0;

/** As much of the start as fits, then the notice that there is more. */
export function shorten(paragraphs: Paragraph[], notice: Paragraph[], { size, sizeOf }: Room): Paragraph[] {
  const kept: Paragraph[] = [];
  let left = roomAfter(notice, { size, sizeOf });
  for (const each of paragraphs) {
    const after = roomAfter([each], { size: left, sizeOf });
    if (after >= 0) {
      kept.push(each);
      left = after;
      continue;
    }
    for (let length = Math.min(textOf(each).length, left); length > 1; length = Math.floor(length * 0.9)) {
      const cut = { ...each, runs: merged(followedBy(splitAt(each, length - 1)[0].runs, "…")) };
      if (fits([cut], { size: left, sizeOf })) return [...kept, cut, ...notice];
    }
    break;
  }
  return [...kept, ...notice];
}

/** All of the paragraphs, on pages of at most `length` units. */
export function pagesOf(paragraphs: Paragraph[], length: number): Paragraph[][] {
  const pages: Paragraph[][] = [];
  let left = 0;
  for (let rest of paragraphs) {
    while (rest.runs.length > 0) {
      if (textOf(rest).length > left && left < length / 2) {
        pages.push([]);
        left = length;
      }
      const [head, tail] = splitAt(rest, left);
      pages.at(-1)?.push(head);
      left -= textOf(head).length + PARAGRAPH_GAP;
      rest = tail;
    }
  }
  return pages;
}
