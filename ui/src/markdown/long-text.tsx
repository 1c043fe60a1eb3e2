import type { ReactNode } from "react";

/** As much as a card's details can hold. */
export const LONGEST_PIECE = 20_000;

/** Whole lines where it can. */
const PIECE = new RegExp(`.{1,${LONGEST_PIECE}}(?:\\n|$)|.{1,${LONGEST_PIECE}}`, "gsu");

/** Text as it was typed. A long one comes in pieces, of which the browser lays out only those near the screen. */
export function LongText({ text }: { text: string }): ReactNode {
  return text.match(PIECE)?.map((piece, index) => (
    <code key={index} className={index === 0 ? "piece" : "piece later-piece"}>
      {piece}
    </code>
  ));
}
