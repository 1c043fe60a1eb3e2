import type { CardView } from "@askthread/channels";
import { type AnyInteraction, type Card, targetAddressOf } from "@askthread/shared";
import { and, eq, inArray } from "drizzle-orm";
import { users } from "../access/tables.ts";
import { agents } from "../companies/tables.ts";
import { getRevision } from "../documents/documents.ts";
import { getCard } from "../interactions/cards.ts";
import { presentCard } from "../interactions/present.ts";
import { findIssues } from "../issues/find-issue.ts";
import type { Db } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import type { Services } from "../platform/services.ts";
import { type ChannelRow, type MessageRow, typeOfOccasion } from "./tables.ts";

export const cardOf = (
  db: Db,
  { companyId, interactionId }: Pick<MessageRow, "companyId" | "interactionId">,
) => getCard(db, { companyIds: [companyId] }, interactionId);

async function namesIn(db: Db, card: AnyInteraction): Promise<CardView["names"]> {
  const approvers = card.approvals.map(({ userId }) => userId);
  const people = [...approvers, ...card.exchange.map(({ authorUserId }) => authorUserId)];
  const repliers = card.exchange.map(({ authorAgentId }) => authorAgentId);
  const userIds = [card.createdByUserId, card.addresseeUserId, card.resolvedByUserId, ...people].filter(
    (id) => id !== null,
  );
  const agentIds = [card.createdByAgentId, card.addresseeAgentId, card.resolvedByAgentId, ...repliers].filter(
    (id) => id !== null,
  );
  const named = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, userIds))
    .unionAll(
      db
        .select({ id: agents.id, name: agents.name })
        .from(agents)
        .where(and(eq(agents.companyId, card.companyId), inArray(agents.id, agentIds))),
    );
  return Object.fromEntries(named.map(({ id, name }) => [id, name]));
}

/** The very revision that the card names, whatever has been saved since. */
async function documentOf(db: Db, card: Card): Promise<CardView["document"]> {
  const { target } = card.payload;
  const address = targetAddressOf(card);
  if (!address || target?.type !== "issue_document") return null;
  const revision = await getRevision(db, { ...address, companyId: card.companyId }, target.revisionId);
  return {
    title: revision.title ?? revision.key,
    revisionNumber: revision.revisionNumber,
    body: revision.body,
  };
}

export async function viewOf(
  { db, config }: Services,
  channel: ChannelRow,
  message: MessageRow,
): Promise<CardView> {
  const stored = await cardOf(db, message);
  const card = await presentCard({ db, config }, stored);
  return {
    card,
    url: card.url,
    locale: channel.locale,
    issue: onlyRow(await findIssues(db, card.companyId, [card.issueId])),
    names: await namesIn(db, card),
    document: await documentOf(db, card),
    occasion: typeOfOccasion(message.occasion),
    buttonKey: message.buttonKey,
  };
}
