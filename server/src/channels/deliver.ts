// Brings one message up to date with its card. It reads the card as it is now, so a retry never shows an older state.
import { hash } from "node:crypto";
import { type Adapter, composeCard, DeliveryError, type Message } from "@askthread/channels";
import { and, eq, isNotNull } from "drizzle-orm";
import { DAY, MINUTE, SECOND } from "../platform/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { backoffMs } from "../platform/dispatcher.ts";
import type { OutboxRow } from "../platform/outbox.ts";
import { type ChannelServices, causeOf } from "./adapters.ts";
import { viewOf } from "./card-view.ts";
import { announceChannels, findChannel } from "./channels.ts";
import { NO_DESTINATION, NOWHERE } from "./destinations.ts";
import { takeDialogsOn } from "./dialogs.ts";
import { type ChannelRow, channelMessages, type MessageRow } from "./tables.ts";

const GIVE_UP_AFTER_MS = DAY;
const LONGEST_PAUSE_MS = MINUTE;

export const digestOfMessage = (message: Message): string =>
  hash("sha256", JSON.stringify(message), "base64url");

const isGone = (error: unknown) => error instanceof DeliveryError && error.failure === "gone";

const samePlace = ({ channelId, destination }: MessageRow) =>
  and(eq(channelMessages.channelId, channelId), eq(channelMessages.destination, destination));

/** Posts under the issue's first message there, or alone if that is gone. */
async function postInThread(db: Db, adapter: Adapter, row: MessageRow, message: Message): Promise<string> {
  const [first] = await db
    .select({ ref: channelMessages.ref })
    .from(channelMessages)
    .where(and(samePlace(row), eq(channelMessages.issueId, row.issueId), isNotNull(channelMessages.ref)))
    .orderBy(channelMessages.position)
    .limit(1);
  try {
    return await adapter.post(row.destination, message, first?.ref ?? undefined);
  } catch (error) {
    if (!isGone(error)) throw error;
    return adapter.post(row.destination, message);
  }
}

/** One follow-up serves a card and all its reminders. */
async function followUp(db: Db, adapter: Adapter, row: MessageRow, ref: string, message: Message) {
  const told = and(
    samePlace(row),
    eq(channelMessages.interactionId, row.interactionId),
    eq(channelMessages.shows, "outcome"),
  );
  if ((await db.$count(channelMessages, told)) === 0) await adapter.post(row.destination, message, ref);
}

async function send(
  services: ChannelServices,
  channel: ChannelRow,
  row: MessageRow,
): Promise<Partial<MessageRow>> {
  const { db } = services;
  const view = await viewOf(services, channel, row);
  const isPending = view.card.status === "pending";
  if (!row.ref && !isPending && view.occasion !== "reply") return { state: "skipped" };
  if (row.destination === NOWHERE) throw new DeliveryError("refused", NO_DESTINATION);

  const adapter = await services.adapterOf(channel);
  const message = composeCard(view, adapter.limits);
  const digest = digestOfMessage(message);
  if (digest === row.digest) return {};
  // What follows an outcome, such as the answer's use, is worth an edit but never another message.
  const hasToldOutcome = row.shows === "outcome";
  const route = message.buttons.length > 0 ? "controls" : "link";
  const sent = { digest, shows: isPending ? route : "outcome" } as const;
  if (!row.ref) return { ...sent, ref: await postInThread(db, adapter, row, message) };

  if (!adapter.edit) {
    if (!isPending && !hasToldOutcome) await followUp(db, adapter, row, row.ref, message);
    return sent;
  }
  if (!isPending)
    for (const dialog of await takeDialogsOn(db, channel, row.ref)) await adapter.closeDialog?.(dialog);
  try {
    await adapter.edit(row.ref, message);
    return sent;
  } catch (error) {
    if (!isGone(error)) throw error;
    if (hasToldOutcome) return sent;
    const ref = await postInThread(db, adapter, row, message);
    // The newer message has the live buttons, if any. Otherwise a press on the older must still find its card.
    return isPending ? { ...sent, ref } : sent;
  }
}

function retryDelay({ clock }: ChannelServices, work: OutboxRow, error: unknown): number | undefined {
  if (!(error instanceof DeliveryError) || error.failure !== "passing") return;
  if (-clock.msUntil(work.createdAt.toISOString()) > GIVE_UP_AFTER_MS) return;
  const { retryAfterSeconds } = error;
  return retryAfterSeconds
    ? retryAfterSeconds * SECOND
    : Math.min(backoffMs(work.attempts), LONGEST_PAUSE_MS);
}

export async function deliverMessage(services: ChannelServices, work: OutboxRow<string>) {
  const { db, transaction, clock } = services;
  const thisMessage = and(
    eq(channelMessages.companyId, work.companyId),
    eq(channelMessages.id, work.payload),
  );
  const [row] = await db.select().from(channelMessages).where(thisMessage);
  const channel = row && (await findChannel(db, row.companyId, row.channelId));
  if (!row || !channel) return;

  const record = (changes: Partial<MessageRow>) =>
    transaction(async (tx) => {
      await tx
        .update(channelMessages)
        .set({ ...changes, updatedAt: clock.now() })
        .where(thisMessage);
      if (row.lastError !== changes.lastError) announceChannels(tx, row.companyId);
    });
  try {
    await record({ state: "delivered", lastError: null, ...(await send(services, channel, row)) });
  } catch (error) {
    const lastError = causeOf(error);
    if (!lastError) throw error;
    const retryAfterMs = retryDelay(services, work, error);
    await record({ state: retryAfterMs ? "retrying" : "failed", lastError });
    if (retryAfterMs) return { retryAfterMs };
  }
}
