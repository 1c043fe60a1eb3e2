import type { Draft } from "../draft.ts";
import { type HistoryEntry, isObject, objectOf, objectsOf } from "../json.ts";
import { readCall, readHookOutput } from "./claude-code-calls.ts";
import { readListing, readResult } from "./claude-code-results.ts";
import type { Reader } from "./reader.ts";

function readResults(entry: HistoryEntry, blocks: HistoryEntry[], draft: Draft) {
  const all = blocks.filter((block) => block.type === "tool_result");
  // With several results on one line, nothing says whose the structured one is.
  const details = objectOf(all.length === 1 && (entry.toolUseResult ?? entry.tool_use_result));
  const results = all.flatMap((block) => readResult(block, details, draft) ?? []);
  if (results.length === 0) return undefined;
  const content = results.map((result) => result.block);
  return { type: "user", message: { content }, toolUseResult: results[0]?.details };
}

/** An empty reminder is not obeyed: it also follows a finished list that was cleared without a call. */
function readReminder({ type, content }: HistoryEntry, draft: Draft) {
  if (type !== "task_reminder" || objectsOf(content).length === 0) return undefined;
  const tasks = readListing(content, draft);
  return tasks && { type: "attachment", attachment: { type, content: tasks } };
}

export const isSideAgent = (entry: HistoryEntry) =>
  entry.isSidechain === true || typeof entry.parent_tool_use_id === "string";

// Claude Code keeps its list through a rewind, so every branch of a transcript counts.
export const claudeCode: Reader = {
  format: "claude-code",
  recognizes: (entry) =>
    ((entry.type === "assistant" || entry.type === "user") && isObject(entry.message)) ||
    (entry.type === "attachment" && isObject(entry.attachment)) ||
    (entry.type === "system" && typeof entry.subtype === "string") ||
    (typeof entry.type === "string" && typeof (entry.sessionId ?? entry.session_id) === "string"),
  read(entry, draft) {
    if (isSideAgent(entry)) return undefined;
    if (entry.type === "attachment") {
      const attachment = objectOf(entry.attachment);
      return readReminder(attachment, draft) ?? readHookOutput(attachment, draft);
    }
    const blocks = objectsOf(objectOf(entry.message).content);
    if (entry.type === "user") return readResults(entry, blocks, draft);
    if (entry.type !== "assistant") return undefined;
    const content = blocks.flatMap((block) => readCall(block, draft) ?? []);
    return content.length > 0 ? { type: "assistant", message: { content } } : undefined;
  },
};
