import type { CardView } from "@askthread/channels";
import { maskSecrets } from "@askthread/secrets";
import { type AnyInteraction, type Card, SYSTEM } from "@askthread/shared";
import { and, eq, inArray } from "drizzle-orm";
import { users } from "../access/tables.ts";
import { presentCard } from "../cards/store/present.ts";
import { getCard } from "../cards/store/rows.ts";
import { agents } from "../companies/tables.ts";
import { boundRevisionOf } from "../documents/documents.ts";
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

async function documentOf(db: Db, card: Card): Promise<CardView["document"]> {
  const revision = await boundRevisionOf(db, card);
  if (!revision) return null;
  const { title, key, revisionNumber, body } = revision;
  return { title: title ?? key, revisionNumber, body };
}

/** All that any message is made of, with its secrets masked. */
export async function viewOf(
  { db, config }: Services,
  channel: ChannelRow,
  message: MessageRow,
): Promise<CardView> {
  const stored = await cardOf(db, message);
  const card = await presentCard({ db, config }, SYSTEM, stored);
  const realDocument = await documentOf(db, stored);
  const document = maskSecrets(realDocument);
  const { identifier, title } = onlyRow(await findIssues(db, card.companyId, [card.issueId]));
  return {
    card: { ...card, masked: card.masked || document !== realDocument },
    url: card.url,
    locale: channel.locale,
    issue: { identifier, title: maskSecrets(title) },
    names: await namesIn(db, card),
    document,
    occasion: typeOfOccasion(message.occasion),
    buttonKey: message.buttonKey,
  };
}
