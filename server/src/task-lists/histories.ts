import {
  type History,
  historySchema,
  type listEntriesQuery,
  quote,
  Refusal,
  type StoredEntry,
  type TaskProgress,
} from "@askthread/shared";
import { and, asc, between, desc, eq, getTableColumns, gt, gte, inArray, sql } from "drizzle-orm";
import type * as z from "zod";
import type { IssueScope } from "../issues/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { fieldsOf } from "../platform/fields.ts";
import { maskEntry } from "./mask-entry.ts";
import { histories, historyEntries } from "./tables.ts";

const PAGE_BYTES = 2 * 1024 * 1024;

const { reducerState: _reducerState, ...historyColumns } = getTableColumns(histories);

export const ofIssue = ({ companyId, issueId }: IssueScope) =>
  and(eq(histories.companyId, companyId), eq(histories.issueId, issueId));

export const presentHistory = (row: Omit<typeof histories.$inferSelect, "reducerState">): History =>
  fieldsOf(historySchema, {
    ...row,
    relayedByAgentId: row.senderType === "agent" ? row.senderId : null,
    relayedByUserId: row.senderType === "user" ? row.senderId : null,
    progress: { completed: row.completedTasks, total: row.totalTasks },
  });

export async function listHistories(db: Db, scope: IssueScope): Promise<History[]> {
  const rows = await db
    .select(historyColumns)
    .from(histories)
    .where(ofIssue(scope))
    .orderBy(desc(histories.createdAt), asc(histories.name));
  return rows.map(presentHistory);
}

export async function getHistory(db: Db, scope: IssueScope, id: string): Promise<History> {
  const [row] = await db
    .select(historyColumns)
    .from(histories)
    .where(and(ofIssue(scope), eq(histories.id, id)));
  if (row) return presentHistory(row);
  throw new Refusal(
    "not_found",
    `There is no history ${quote(id)} on this issue. It may have been replaced: list them again.`,
  );
}

export async function listEntries(
  db: Db,
  history: History,
  { start, only, limit }: z.output<typeof listEntriesQuery>,
): Promise<StoredEntry[]> {
  const { historyId, position, json, bearsOnTasks, createdAt } = historyEntries;
  const wanted = and(eq(historyId, history.id), only && eq(bearsOnTasks, true));
  // Sizes come first, so that a thousand large entries are never loaded at once.
  const sizes = await db
    .select({ position, bytes: sql<number>`octet_length(${json})` })
    .from(historyEntries)
    .where(and(wanted, gte(position, start)))
    .orderBy(asc(position))
    .limit(limit);

  let last = start - 1;
  let bytes = 0;
  for (const size of sizes) {
    if (bytes >= PAGE_BYTES) break;
    bytes += size.bytes;
    last = size.position;
  }
  const entries = await db
    .select({ position, json, createdAt })
    .from(historyEntries)
    .where(and(wanted, between(position, start, last)))
    .orderBy(asc(position));
  // For those that were stored before a rule knew their secret.
  return entries.map((entry) => ({ ...entry, json: maskEntry(entry.json) }));
}

/** For each issue that has tasks, the progress of the history that changed last. */
export const listProgress = (db: Db, companyId: string, issueIds: string[]): Promise<TaskProgress[]> =>
  db
    .selectDistinctOn([histories.issueId], {
      issueId: histories.issueId,
      completed: histories.completedTasks,
      total: histories.totalTasks,
    })
    .from(histories)
    .where(
      and(
        eq(histories.companyId, companyId),
        inArray(histories.issueId, issueIds),
        gt(histories.totalTasks, 0),
      ),
    )
    .orderBy(histories.issueId, desc(histories.updatedAt));
