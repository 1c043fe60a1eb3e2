// Which job a tool call belongs to.
import { randomUUID } from "node:crypto";
import type { Client } from "@askthread/client";
import type { JobInput } from "@askthread/shared";
import type { Caller } from "./tool.ts";

/** The coding agent's conversation that a call comes from, if it can be told. */
export type ConversationOf = (caller: Caller) => JobInput | undefined | Promise<JobInput | undefined>;
export type JobOf = (caller: Caller, client: Client) => Promise<JobInput>;

/** Each keeps a request open. Past this many in one process, the one longest unheard from is let go. */
const CONVERSATIONS_HELD = 50;

/** Over HTTP nothing ties one call to the next. */
export const jobPerCall: JobOf = async () => ({ id: randomUUID() });

/**
 * Over stdio a job is a conversation, or else this process. Until `ended`, a conversation's wakes are kept
 * from listeners: resuming one that is still open would run it twice.
 */
export function jobsOfProcess(ended: AbortSignal, conversationOf?: ConversationOf): JobOf {
  const thisProcess = { id: randomUUID() };
  const held = new Map<string, AbortController>();
  ended.addEventListener("abort", () => {
    for (const hold of held.values()) hold.abort();
  });

  return async (caller, client) => {
    const conversation = await conversationOf?.(caller);
    if (!conversation || ended.aborted) return conversation ?? thisProcess;
    const { id } = conversation;
    const hold = held.get(id) ?? new AbortController();
    if (!held.delete(id)) {
      void client.wakes.hold({ job: id }, hold.signal).then(() => held.get(id) === hold && held.delete(id));
    }
    held.set(id, hold);
    if (held.size > CONVERSATIONS_HELD) held.values().next().value?.abort();
    return conversation;
  };
}
