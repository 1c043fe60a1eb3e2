import { CARD_LIMITS, type ExchangeEntry, interactionSchema } from "@askthread/shared";
import { and, asc, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import { QueryBuilder } from "drizzle-orm/pg-core";
import { comments } from "../../issues/tables.ts";
import type { Db, Tx } from "../../platform/database/database.ts";
import { placeholder, placeholdersFor, prepared } from "../../platform/database/statements.ts";
import { fieldsOf } from "../../platform/fields.ts";
import { wakes } from "../../wakes/tables.ts";
import { cardComments } from "./tables.ts";

const { companyId, interactionId, commentId, wakeId } = cardComments;
const insertLink = prepared((db) =>
  db.insert(cardComments).values(placeholdersFor({ companyId, interactionId, commentId, wakeId })),
);

export const linkComment = (tx: Tx, link: typeof cardComments.$inferSelect): void =>
  insertLink.queue(tx, link);

function entriesWhere(which: SQL) {
  const latestFirst = sql`over (partition by ${interactionId} order by ${desc(comments.position)})`;
  const links = new QueryBuilder({ casing: "snake_case" })
    .select({
      interactionId,
      commentId,
      wakeId,
      place: sql<number>`row_number() ${latestFirst}`.as("place"),
      characters: sql<number>`sum(length(${comments.body})) ${latestFirst}`.as("characters"),
    })
    .from(cardComments)
    .innerJoin(comments, eq(comments.id, commentId))
    .where(which)
    .as("links");
  const entry = fieldsOf(interactionSchema.shape.exchange.element, { ...comments, owedWakeId: wakes.id });
  const { exchangeComments, exchangeCharacters } = CARD_LIMITS;
  return prepared((db) =>
    db
      .select({ interactionId: links.interactionId, ...entry })
      .from(links)
      .innerJoin(comments, eq(comments.id, links.commentId))
      .leftJoin(wakes, and(eq(wakes.id, links.wakeId), isNull(wakes.acknowledgedAt)))
      .where(sql`${links.place} <= ${exchangeComments} and ${links.characters} <= ${exchangeCharacters}`)
      .orderBy(asc(comments.position)),
  );
}
const entriesOfOne = entriesWhere(eq(interactionId, placeholder("cardId")));
const entriesOfMany = entriesWhere(sql`${interactionId} = any(${placeholder("cardIds")})`);

/** The caller must check that the card is its own company's. */
export const exchangeOf = async (db: Db, cardId: string): Promise<ExchangeEntry[]> =>
  (await entriesOfOne(db, { cardId })).map(({ interactionId: _card, ...entry }) => entry);

/** By card id. The ids must come from a query that was limited to the caller's company. */
export async function exchangesByCard(db: Db, cardIds: string[]): Promise<Map<string, ExchangeEntry[]>> {
  const byCard = new Map<string, ExchangeEntry[]>();
  for (const { interactionId, ...entry } of await entriesOfMany(db, { cardIds })) {
    byCard.set(interactionId, [...(byCard.get(interactionId) ?? []), entry]);
  }
  return byCard;
}
