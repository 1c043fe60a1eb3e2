// Reads Gemini CLI's stored conversations and its `--output-format stream-json`.
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectsOf } from "../json.ts";
import { applyTaskCalls, asRecorded, itemsOf, taskCallOf, todoList } from "./gemini-cli-calls.ts";
import type { Reader } from "./reader.ts";

const MESSAGE = /^(user|gemini|info|warning|error)$/;

const isStoredMessage = (entry: HistoryEntry) =>
  typeof entry.id === "string" &&
  "content" in entry &&
  typeof entry.type === "string" &&
  MESSAGE.test(entry.type);

function isStreamed(entry: HistoryEntry): boolean {
  const { type } = entry;
  if (type === "tool_use" || type === "tool_result") return typeof entry.tool_id === "string";
  if (type === "message") return typeof entry.content === "string" && typeof entry.timestamp === "string";
  return type === "init" && typeof entry.session_id === "string";
}

/** A message is written again whenever it changes. A rewind may name any message, so each counts as a turn. */
function readMessage(entry: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  const id = String(entry.id);
  const bare = { id, type: entry.type, content: "" };
  const isNew = draft.turns.startNamed(id);
  const calls = objectsOf(entry.toolCalls).flatMap((call) => taskCallOf(call) ?? []);
  if (calls.length === 0 || draft.turns.changedAfter(id)) return isNew ? bare : undefined;
  applyTaskCalls(calls, draft);
  return { ...bare, toolCalls: calls.map(asRecorded) };
}

/** The stream leaves out the ids that the tracker gives, so only `write_todos` can be followed there. */
function readStreamed(entry: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  const { type, tool_id, tool_name } = entry;
  if (typeof tool_id !== "string") return undefined;
  if (type === "tool_use") {
    const parameters = tool_name === "write_todos" && todoList.safeParse(entry.parameters).data;
    if (!parameters) return undefined;
    draft.openCall(tool_id, { type: "replace", items: itemsOf(parameters) });
    return { type, tool_id, tool_name, parameters };
  }
  const call = draft.closeCall(tool_id);
  if (call?.type !== "replace") return undefined;
  const status = entry.status === "success" ? "success" : "error";
  if (status === "success" && call.items) draft.replace(call.items);
  return { type, tool_id, status };
}

export const geminiCli: Reader = {
  format: "gemini-cli",
  recognizes: (entry) =>
    isStoredMessage(entry) ||
    isStreamed(entry) ||
    "$rewindTo" in entry ||
    typeof entry.projectHash === "string",
  read(entry, draft) {
    const { $rewindTo } = entry;
    if (typeof $rewindTo === "string") {
      draft.rollBack(draft.turns.since($rewindTo));
      return { $rewindTo };
    }
    return isStoredMessage(entry) ? readMessage(entry, draft) : readStreamed(entry, draft);
  },
};
