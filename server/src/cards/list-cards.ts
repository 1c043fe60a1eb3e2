import type { Card, listInteractionsQuery } from "@askthread/shared";
import { and, asc, count, desc, eq, gt, inArray, lt, not, type SQL } from "drizzle-orm";
import type * as z from "zod";
import type { IssueScope } from "../issues/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { cursorPlace } from "../platform/database/paging.ts";
import { placeholder, prepared } from "../platform/database/statements.ts";
import { cardColumns, cardsOn } from "./store/rows.ts";
import { interactions, isPending } from "./store/tables.ts";

const { position } = interactions;

const listWhere = (inStatus?: SQL) =>
  prepared((db) =>
    db
      .select(cardColumns)
      .from(interactions)
      .where(
        and(
          eq(interactions.companyId, placeholder("companyId")),
          eq(interactions.issueId, placeholder("issueId")),
          gt(position, placeholder("place")),
          inStatus,
        ),
      )
      .orderBy(asc(position))
      .limit(placeholder("limit")),
  );
const LISTS = { all: listWhere(), pending: listWhere(isPending), settled: listWhere(not(isPending)) };

/** Oldest first. */
export async function listCards(
  db: Db,
  scope: IssueScope,
  { status, after, limit }: z.output<typeof listInteractionsQuery>,
): Promise<Card[]> {
  const place = after ? await cursorPlace(db, interactions, position, { ...scope, id: after }) : 0;
  return LISTS[status ?? "all"](db, { ...scope, place, limit: limit ?? null });
}

/** For a page of the thread: newest first. */
export const cardsBefore = (db: Db, scope: IssueScope, before: number, limit: number) =>
  db
    .select({ ...cardColumns, position })
    .from(interactions)
    .where(and(cardsOn(scope), lt(position, before)))
    .orderBy(desc(position))
    .limit(limit);

export async function withPendingCounts<I extends { id: string }>(db: Db, companyId: string, issues: I[]) {
  const ids = issues.map((issue) => issue.id);
  const rows = await db
    .select({ issueId: interactions.issueId, pending: count() })
    .from(interactions)
    .where(and(eq(interactions.companyId, companyId), inArray(interactions.issueId, ids), isPending))
    .groupBy(interactions.issueId);
  const counts = new Map(rows.map((row) => [row.issueId, row.pending]));
  return issues.map((issue) => ({ ...issue, pendingInteractionCount: counts.get(issue.id) ?? 0 }));
}
