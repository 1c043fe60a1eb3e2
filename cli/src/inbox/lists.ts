import type { Client } from "@askthread/client";
import type { InboxEntry } from "@askthread/shared";
import { cardTable } from "../cards/card-text.ts";

const PAGE = 200;

export const NOTHING_WAITS = "No card waits for you.";

export async function cardsFor({ interactions }: Client, whose: "me" | "approved"): Promise<InboxEntry[]> {
  const cards: InboxEntry[] = [];
  for (;;) {
    const page = await interactions.inbox({ for: whose, limit: PAGE, after: cards.at(-1)?.id });
    cards.push(...page);
    if (page.length < PAGE) return cards;
  }
}

/** The cards that this person has approved and that wait for others, if there are any. */
export async function approvedText(client: Client): Promise<string[]> {
  const cards = await cardsFor(client, "approved");
  const heading = "You have approved these, and they wait for others. To see what: askthread cards show CARD";
  return cards.length > 0 ? [`${heading}\n${cardTable(cards)}`] : [];
}
