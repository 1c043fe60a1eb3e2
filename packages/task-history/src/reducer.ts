import { Draft } from "./draft.ts";
import type { HistoryEntry } from "./json.ts";
import { acp } from "./readers/acp.ts";
import { claudeCode } from "./readers/claude-code.ts";
import { codex } from "./readers/codex.ts";
import { geminiCli } from "./readers/gemini-cli.ts";
import { opencode } from "./readers/opencode.ts";
import { yoi } from "./readers/yoi.ts";
import type { TaskState } from "./task.ts";

const READERS = [codex, geminiCli, opencode, claudeCode, yoi, acp];

export const readerOf = (entry: HistoryEntry) => READERS.find((reader) => reader.recognizes(entry));

/**
 * Reduces the entries, and gives for each the part that the reducer used, if any. Those parts alone
 * rebuild the same list, and hold none of the conversation and no other tool's input or output.
 */
export function distillHistory(
  state: TaskState,
  entries: readonly HistoryEntry[],
): { state: TaskState; used: (HistoryEntry | undefined)[] } {
  const draft = new Draft(state);
  const used = entries.map((entry) => {
    const reader = readerOf(entry);
    draft.format ??= reader?.format ?? null;
    return reader?.read(entry, draft);
  });
  return { state: draft.finish(), used };
}

/** The state after the entries. It is the only way a task changes, whether live or in a replay. */
export const reduceHistory = (state: TaskState, entries: readonly HistoryEntry[]): TaskState =>
  distillHistory(state, entries).state;
