// How a job is done with a card: it has the result, or it gives up.
import { type AnyInteraction, Refusal } from "@askthread/shared";
import { eq, sql } from "drizzle-orm";
import type { Thread } from "../issues/in-thread.ts";
import { CHANNELS } from "../platform/signals.ts";
import { dropHolds, holderFor, isAwaited } from "../wakes/holds.ts";
import { acknowledgeWakesOfCard } from "../wakes/receipts.ts";
import { cardIn, dismiss, present } from "./answer.ts";
import { closeIfOnlyACarrier } from "./carrier.ts";
import { exchangeOf } from "./store/exchange.ts";
import { findCards } from "./store/rows.ts";
import { interactions } from "./store/tables.ts";

/** The caller has handed this card's result over: its wakes for the card are done, and so is a carrier issue. */
export async function collectResult(thread: Thread, cardId: string): Promise<AnyInteraction> {
  const { tx, actor, now } = thread;
  const [card, exchange] = await Promise.all([cardIn(thread, cardId), exchangeOf(tx, cardId)]);
  if (card.status === "pending")
    throw new Refusal("conflict", "This card is still pending. Wait for it to settle first.");
  await acknowledgeWakesOfCard(tx, actor.id, { id: card.id, exchange }, now);
  await closeIfOnlyACarrier(thread);
  return present(thread, card);
}

/** A job stops waiting for good. The card is withdrawn, unless it has settled or another job waits for it. */
export async function leaveCard(
  thread: Thread,
  cardId: string,
  { job: jobId, reason }: { job: string; reason?: string | null },
): Promise<AnyInteraction> {
  const { tx, actor, now } = thread;
  const card = await cardIn(thread, cardId);
  const { id, companyId } = card;
  const holder = holderFor(actor, { companyId, interactionId: id, jobId, takesQuestions: true });
  if (holder) {
    await dropHolds(tx, holder, now);
    tx.signal(CHANNELS.wakesOf(holder.agentId));
  }
  const awaited = isAwaited(sql`${id}`, now, { orBetweenWaits: true });
  const stays =
    card.status !== "pending" ||
    (await findCards(tx, companyId, eq(interactions.id, id), awaited)).length > 0;
  if (stays) return present(thread, card);
  const withdrawn = await dismiss(thread, id, "withdraw", reason);
  await closeIfOnlyACarrier(thread);
  return withdrawn;
}
