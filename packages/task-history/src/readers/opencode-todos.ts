// Also bundled into the plugin for OpenCode, so it uses no schema library.
import { type HistoryEntry, objectOf, objectsOf } from "../json.ts";

export type Todo = { content: string; status: string };

export const asTodos = (todos: unknown): Todo[] | undefined =>
  Array.isArray(todos)
    ? objectsOf(todos).flatMap(({ content, status }) =>
        typeof content === "string" && typeof status === "string" ? { content, status } : [],
      )
    : undefined;

/** The list that a part of a message left, if it is a `todowrite` that succeeded. */
export function todosOfPart({ tool, state }: HistoryEntry): Todo[] | undefined {
  const { status, metadata, input } = objectOf(state);
  if (tool !== "todowrite" || status !== "completed") return undefined;
  return asTodos(objectOf(metadata).todos ?? objectOf(input).todos);
}

/** What is left of a stored conversation after `/undo`, which deletes nothing until the next prompt. */
export function messagesInForce({
  info,
  messages,
}: HistoryEntry): { role: unknown; parts: HistoryEntry[] }[] {
  const { messageID, partID } = objectOf(objectOf(info).revert);
  const kept = [];
  for (const message of objectsOf(messages)) {
    const { id, role } = objectOf(message.info);
    const parts = objectsOf(message.parts);
    if (messageID !== undefined && id === messageID) {
      const cut = parts.findIndex((part) => part.id === partID);
      return [...kept, { role, parts: parts.slice(0, Math.max(cut, 0)) }];
    }
    kept.push({ role, parts });
  }
  return kept;
}

/** OpenCode's own table of todos outlives an `/undo`, but its model knows only the messages. */
export const todosOfConversation = (conversation: HistoryEntry): Todo[] =>
  messagesInForce(conversation)
    .flatMap(({ parts }) => parts.map(todosOfPart))
    .findLast(Boolean) ?? [];
