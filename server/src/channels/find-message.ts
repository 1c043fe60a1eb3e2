import { setTimeout as sleep } from "node:timers/promises";
import { and, eq } from "drizzle-orm";
import { SECOND } from "../platform/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { countQueued } from "../platform/outbox.ts";
import { TOPICS } from "./queue.ts";
import { channelMessages, type MessageRow } from "./tables.ts";

const LONGEST_WAIT_MS = 10 * SECOND;
const PAUSE_MS = 100;

/**
 * People can see a message, and press its buttons, before the service has told the server its `ref`.
 * So an unknown one is looked for again while the channel has messages on their way.
 */
export async function findMessage(db: Db, channelId: string, ref: string): Promise<MessageRow | undefined> {
  const named = and(eq(channelMessages.channelId, channelId), eq(channelMessages.ref, ref));
  const look = async () => (await db.select().from(channelMessages).where(named))[0];
  const end = performance.now() + LONGEST_WAIT_MS;
  for (; ; await sleep(PAUSE_MS)) {
    const message = await look();
    if (message) return message;
    if (performance.now() > end || (await countQueued(db, TOPICS.message, channelId)) === 0) return look();
  }
}
