// Reads `opencode run --format json`, `opencode export`, and what Askthread's plugin writes down.
import { type HistoryEntry, isObject, objectOf } from "../json.ts";
import type { TaskStatus } from "../task.ts";
import { asTodos, type Todo, todosOfConversation, todosOfPart } from "./opencode-todos.ts";
import type { Reader } from "./reader.ts";

// OpenCode takes any word for a status. All we know of another is that the task isn't done.
const STATUSES = new Map<string, TaskStatus>([
  ["in_progress", "inprogress"],
  ["completed", "completed"],
  ["cancelled", "deleted"],
]);

export const isExport = ({ info, messages }: HistoryEntry): boolean =>
  Array.isArray(messages) && isObject(info);

function todosIn(entry: HistoryEntry): Todo[] | undefined {
  if (isExport(entry)) return todosOfConversation(entry);
  return entry.type === "todo.updated" ? asTodos(entry.todos) : todosOfPart(objectOf(entry.part));
}

export const opencode: Reader = {
  format: "opencode",
  recognizes: (entry) =>
    (typeof entry.sessionID === "string" && typeof entry.type === "string") || isExport(entry),
  read(entry, draft) {
    const todos = todosIn(entry);
    if (!todos) return undefined;
    draft.replace(
      todos.map(({ content, status }) => ({ subject: content, status: STATUSES.get(status) ?? "pending" })),
    );
    return { type: "todo.updated", sessionID: "", todos };
  },
};
