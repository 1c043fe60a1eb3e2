import { distillHistory, EMPTY_TASK_STATE, parseEntry, type TaskState } from "@askthread/task-history";
import { and, asc, between, eq, inArray } from "drizzle-orm";
import type { Tx } from "../platform/database/database.ts";
import { type histories, historyEntries } from "./tables.ts";

/** An entry takes up to 1 MiB. */
const ENTRIES_AT_ONCE = 50;

/** Where the reducer stopped. If its readers have learned more since, it reads the entries again. */
export async function savedStateOf(tx: Tx, history: typeof histories.$inferSelect): Promise<TaskState> {
  const saved: TaskState = JSON.parse(history.reducerState);
  if (saved.version === EMPTY_TASK_STATE.version) return saved;

  const { historyId, position, json, bearsOnTasks } = historyEntries;
  let state = EMPTY_TASK_STATE;
  for (let start = 0; start < history.entryCount; start += ENTRIES_AT_ONCE) {
    const rows = await tx
      .select({ position, json, bearsOnTasks })
      .from(historyEntries)
      .where(and(eq(historyId, history.id), between(position, start, start + ENTRIES_AT_ONCE - 1)))
      .orderBy(asc(position));
    const read = distillHistory(
      state,
      rows.map((row) => parseEntry(row.json) ?? {}),
    );
    state = read.state;
    const newlyUsed = rows.flatMap((row, index) =>
      read.used[index] && !row.bearsOnTasks ? row.position : [],
    );
    if (newlyUsed.length === 0) continue;
    await tx
      .update(historyEntries)
      .set({ bearsOnTasks: true })
      .where(and(eq(historyId, history.id), inArray(position, newlyUsed)));
  }
  return state;
}
