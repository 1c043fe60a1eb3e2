// Some agents tell an MCP server nothing of the conversation, but let a hook or a plugin add to a call's
// arguments. Ours add `_meta`, which the server reads as the call's own.
import type { Conversation } from "./coding-agent.ts";

const KEY = "askthread/conversation";

/** The arguments that say which conversation makes the call. */
export const carrying = (conversation: Conversation): { _meta: object } => ({
  _meta: { [KEY]: conversation },
});

export function carriedIn(meta: Record<string, unknown>): Conversation | undefined {
  const { id, folder } = Object(meta[KEY]);
  return typeof id === "string" && typeof folder === "string" ? { id, folder } : undefined;
}
