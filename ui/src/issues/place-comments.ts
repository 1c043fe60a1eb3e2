import type { AnyInteraction, Comment, ThreadEntry } from "@askthread/shared";
import { supersedingCommentId } from "../cards/exchange.tsx";

type ThreadRow = { card: AnyInteraction } | { comment: Comment; alsoOn: AnyInteraction[] };

/**
 * A thread's rows, oldest first. A comment that only the card just above shows gets no row of its own. Any
 * other keeps its place in time, and says which cards show it too.
 */
export function placeComments(entries: ThreadEntry[], earlierCards: AnyInteraction[]): ThreadRow[] {
  const rows: ThreadRow[] = [];
  const shownOn = new Map<string, AnyInteraction[]>();
  function note(card: AnyInteraction) {
    for (const { id } of card.exchange) {
      if (id !== supersedingCommentId(card)) shownOn.set(id, [...(shownOn.get(id) ?? []), card]);
    }
  }
  earlierCards.forEach(note);
  for (const entry of entries) {
    if (entry.type === "interaction") {
      note(entry.interaction);
      rows.push({ card: entry.interaction });
      continue;
    }
    const alsoOn = shownOn.get(entry.comment.id) ?? [];
    const above = rows.at(-1);
    if (!(above && "card" in above && alsoOn.length === 1 && alsoOn[0] === above.card))
      rows.push({ comment: entry.comment, alsoOn });
  }
  return rows;
}
