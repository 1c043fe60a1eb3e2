import { and, eq, getTableColumns, isNotNull, type SQL } from "drizzle-orm";
import { interactions, isPending } from "../cards/store/tables.ts";
import type { Tx } from "../platform/database/database.ts";
import { enqueue } from "../platform/outbox.ts";
import { announce } from "../platform/signals.ts";
import { type ChannelRow, channelMessages, type MessageRow } from "./tables.ts";

export const TOPICS = { activity: "channel.activity", message: "channel.message" };

export const announceChannels = (tx: Tx, companyId: string) => announce(tx, companyId, { scope: "channels" });

async function isAnyRetrying(tx: Tx, of: Pick<MessageRow, "companyId" | "channelId">): Promise<boolean> {
  const { companyId, channelId, lastError, state } = channelMessages;
  const retrying = and(
    eq(companyId, of.companyId),
    isNotNull(lastError),
    eq(channelId, of.channelId),
    eq(state, "retrying"),
  );
  return (await tx.$count(channelMessages, retrying)) > 0;
}

/** Takes messages of one channel. One lane for each destination keeps its messages in order, and sends them one at a time. */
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
  // They may be held up from the start, and no try of their own would tell open boards.
  const [first] = messages;
  if (first && (await isAnyRetrying(tx, first))) announceChannels(tx, first.companyId);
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
