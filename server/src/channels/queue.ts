import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { interactions, isPending } from "../cards/store/tables.ts";
import type { Tx } from "../platform/database/database.ts";
import { enqueue } from "../platform/outbox.ts";
import { type ChannelRow, channelMessages, type MessageRow } from "./tables.ts";

export const TOPICS = { activity: "channel.activity", message: "channel.message" };

/** One lane for each destination keeps its messages in order, and sends them one at a time. */
export async function queue(tx: Tx, messages: MessageRow[], now: string): Promise<void> {
  for (const { id, companyId, channelId, destination } of messages) {
    await enqueue(tx, {
      companyId,
      topic: TOPICS.message,
      recipient: channelId,
      lane: destination,
      payload: id,
      now,
    });
  }
}

/** After a change to where a channel sends: these messages of its pending cards each look at their destination again. */
export async function queuePending(
  tx: Tx,
  channel: ChannelRow,
  which: SQL | undefined,
  now: string,
): Promise<void> {
  const messages = await tx
    .select(getTableColumns(channelMessages))
    .from(interactions)
    .innerJoin(channelMessages, eq(channelMessages.interactionId, interactions.id))
    .where(
      and(
        eq(interactions.companyId, channel.companyId),
        isPending,
        eq(channelMessages.channelId, channel.id),
        which,
      ),
    )
    .orderBy(channelMessages.position);
  await queue(tx, messages, now);
}
