// Decides which messages a change to a card calls for. `deliver.ts` sends them.
import { type Activity, type Card, Refusal, repliedTo } from "@askthread/shared";
import { and, eq } from "drizzle-orm";
import { exchangeOf } from "../interactions/exchange.ts";
import type { Tx } from "../platform/database/database.ts";
import { enqueue } from "../platform/outbox.ts";
import type { ChannelServices } from "./adapters.ts";
import { cardOf } from "./card-view.ts";
import { announceChannels, findChannel, getChannel, TOPICS } from "./channels.ts";
import { destinationsOf, directAddresses } from "./destinations.ts";
import {
  type ChannelRow,
  channelMessages,
  type MessageRow,
  OCCASIONS,
  replyOccasion,
  typeOfOccasion,
} from "./tables.ts";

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

export async function addMessages(
  tx: Tx,
  channel: ChannelRow,
  card: Card,
  to: { occasion: string; destinations: string[] },
  now: string,
) {
  const { companyId, issueId, id: interactionId } = card;
  for (const destination of to.destinations) {
    const row = {
      companyId,
      issueId,
      interactionId,
      channelId: channel.id,
      destination,
      occasion: to.occasion,
    };
    // An activity entry may arrive twice.
    await queue(
      tx,
      await tx
        .insert(channelMessages)
        .values({ ...row, updatedAt: now })
        .onConflictDoNothing()
        .returning(),
      now,
    );
  }
}

async function sendCard(tx: Tx, channel: ChannelRow, card: Card, occasion: string, now: string) {
  if (card.status !== "pending") return;
  const isForAgent = card.addresseeAgentId && card.effectiveResolverPolicy !== "human_only";
  const ofCheck = and(
    eq(channelMessages.interactionId, card.id),
    eq(channelMessages.occasion, OCCASIONS.check),
  );
  if (isForAgent || (await tx.$count(channelMessages, ofCheck)) > 0) return;
  const route = typeOfOccasion(occasion) === "reminder" ? channel.remindersTo : channel.cardsTo;
  await addMessages(
    tx,
    channel,
    card,
    { occasion, destinations: await destinationsOf(tx, channel, route, card) },
    now,
  );
}

/** An edit notifies nobody, so the bot brings an agent's reply to each person who was waiting for it. */
async function sendReply(tx: Tx, channel: ChannelRow, card: Card, commentId: string, now: string) {
  const exchange = await exchangeOf(tx, card.id);
  const askers = repliedTo(exchange.slice(0, exchange.findIndex(({ id }) => id === commentId) + 1));
  if (askers.length === 0) return;
  const addresses = await directAddresses(tx, channel);
  const destinations = askers.flatMap((id) => addresses.get(id) ?? []);
  await addMessages(tx, channel, card, { occasion: replyOccasion(commentId), destinations }, now);
}

export const planMessages = ({ transaction, clock }: ChannelServices, channelId: string, entry: Activity) =>
  transaction(async (tx) => {
    const { companyId, action } = entry;
    const now = clock.now();
    const interactionId = String(entry.details.interactionId);
    const channel = await findChannel(tx, companyId, channelId);
    if (!channel) return;
    if (action.endsWith("_created") || action.endsWith("_reminded")) {
      const occasion = action.endsWith("_created") ? OCCASIONS.asked : entry.id;
      return sendCard(tx, channel, await cardOf(tx, { companyId, interactionId }), occasion, now);
    }
    const messages = await tx
      .select()
      .from(channelMessages)
      .where(and(eq(channelMessages.interactionId, interactionId), eq(channelMessages.channelId, channelId)))
      .orderBy(channelMessages.position);
    await queue(tx, messages, now);
    if (action.endsWith("_discussed") && channel.botId && messages.length > 0) {
      const card = await cardOf(tx, { companyId, interactionId });
      await sendReply(tx, channel, card, String(entry.details.commentId), now);
    }
  });

/** A message that never went out is routed anew, since its destination may be what was wrong. */
export const retryMessage = ({ transaction, clock }: ChannelServices, companyId: string, id: string) =>
  transaction(async (tx) => {
    const now = clock.now();
    const [message] = await tx
      .update(channelMessages)
      .set({ state: "waiting", lastError: null, updatedAt: now })
      .where(
        and(
          eq(channelMessages.companyId, companyId),
          eq(channelMessages.id, id),
          eq(channelMessages.state, "failed"),
        ),
      )
      .returning();
    if (!message) throw new Refusal("not_found", `There is no failed delivery ${id} in this company.`);
    announceChannels(tx, companyId);
    const hasOwnDestination = ["check", "reply"].includes(typeOfOccasion(message.occasion));
    if (message.ref || hasOwnDestination) return queue(tx, [message], now);
    await tx.delete(channelMessages).where(eq(channelMessages.id, id));
    const channel = await getChannel(tx, companyId, message.channelId);
    await sendCard(tx, channel, await cardOf(tx, message), message.occasion, now);
  });
