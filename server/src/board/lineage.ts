import { ANSWERED_STATUSES, type Card, type CardLineage, targetAddressOf } from "@askthread/shared";
import { and, eq, gt, inArray, lt, or, type SQL } from "drizzle-orm";
import { findLatestCard, hasApprovalOf, isBoundTo } from "../cards/store/rows.ts";
import { interactions as cards } from "../cards/store/tables.ts";
import type { Db } from "../platform/database/database.ts";

// Superseding or skipping a card also names a person as its resolver, but decides nothing.
const decidedBy = (userId: string) =>
  or(
    and(eq(cards.resolvedByUserId, userId), inArray(cards.status, ANSWERED_STATUSES)),
    hasApprovalOf(userId),
  );

/** What came before and after a card on the same target. */
export async function lineageOfCard(db: Db, card: Card, userId: string): Promise<CardLineage> {
  const address = targetAddressOf(card);
  if (!address) return { successorId: null, lastDecidedRevisionId: null };

  const onTarget = and(eq(cards.companyId, card.companyId), isBoundTo(address));
  const place = db.select({ position: cards.position }).from(cards).where(eq(cards.id, card.id));
  const latest = (...conditions: (SQL | undefined)[]) => findLatestCard(db, onTarget, ...conditions);

  const successor = await latest(
    gt(cards.position, place),
    eq(cards.issueId, card.issueId),
    eq(cards.kind, card.kind),
  );
  const decided = await latest(lt(cards.position, place), decidedBy(userId));
  return {
    successorId: successor?.id ?? null,
    lastDecidedRevisionId: decided?.payload.target?.revisionId ?? null,
  };
}
