import { and, asc, desc, eq, gt, gte, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { interactions as cards, isPending } from "../cards/store/tables.ts";
import { SLICE_ROWS, type SliceQuery } from "./long-reads.ts";

// A number is quicker than a time for both sides to write and read.
const epochMs = (column: PgColumn) => sql<number>`round(date_part('epoch', ${column}) * 1000)`;

const askedColumns = {
  position: cards.position,
  agentId: cards.createdByAgentId,
  kind: cards.kind,
  askedAt: epochMs(cards.createdAt),
};

export type AskedCard = { position: number; agentId: string | null; kind: string; askedAt: number };
type EndedCard = AskedCard & { endedAt: number; ending: string | null };

// Neither query filters on anything that its index lacks, so each reads only the rows that it returns.

/** Latest first. */
export const endedCards =
  (companyId: string, start: string, end: string): SliceQuery<EndedCard> =>
  (db, last) =>
    db
      .select({
        ...askedColumns,
        endedAt: epochMs(cards.resolvedAt),
        ending: sql<
          string | null
        >`case when status in ('expired', 'cancelled') then result ->> 'outcome' end`,
      })
      .from(cards)
      .where(
        and(
          eq(cards.companyId, companyId),
          gte(cards.resolvedAt, start),
          sql`(resolved_at, position) < (${last ? new Date(last.endedAt).toISOString() : end}, ${last?.position ?? 0})`,
        ),
      )
      .orderBy(desc(cards.resolvedAt), desc(cards.position))
      .limit(SLICE_ROWS);

/** Oldest first. */
export const pendingCards =
  (companyId: string): SliceQuery<AskedCard> =>
  (db, last) =>
    db
      .select(askedColumns)
      .from(cards)
      .where(and(eq(cards.companyId, companyId), isPending, last && gt(cards.position, last.position)))
      .orderBy(asc(cards.position))
      .limit(SLICE_ROWS);
