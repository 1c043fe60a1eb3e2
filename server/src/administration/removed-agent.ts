// What becomes of the cards and issues of an agent that has been removed.
import { setImmediate } from "node:timers/promises";
import { type Actor, type Card, endCard } from "@askthread/shared";
import { and, eq, inArray, or } from "drizzle-orm";
import { closeIfOnlyACarrier } from "../cards/carrier.ts";
import { trailsOf } from "../cards/store/present.ts";
import { findCards } from "../cards/store/rows.ts";
import { storeChange } from "../cards/store/store-change.ts";
import { interactions, isPending } from "../cards/store/tables.ts";
import type { Colleague } from "../companies/staying.ts";
import { lockIssues, type Thread, threadOn } from "../issues/in-thread.ts";
import { issues } from "../issues/tables.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Services } from "../platform/services.ts";
import { unassignAgent } from "../threads/update-issue.ts";

/** For one transaction, which on the embedded database every other request waits for. */
const BATCH_SIZE = 25;

const ASKER_GONE = { outcome: "withdrawn", reason: "Its agent was removed." } as const;
const ADDRESSEE_GONE = { outcome: "addressee_deleted", reason: null } as const;

const waitsOn = (agentId: string) =>
  and(isPending, or(eq(interactions.createdByAgentId, agentId), eq(interactions.addresseeAgentId, agentId)));

async function nextIssueIds(tx: Tx, { companyId, id }: Colleague): Promise<string[]> {
  const withCards = await tx
    .select({ id: interactions.issueId })
    .from(interactions)
    .where(and(eq(interactions.companyId, companyId), waitsOn(id)))
    .orderBy(interactions.position)
    .limit(BATCH_SIZE);
  const assigned = await tx
    .select({ id: issues.id })
    .from(issues)
    .where(and(eq(issues.companyId, companyId), eq(issues.assigneeAgentId, id)))
    .limit(BATCH_SIZE - withCards.length);
  return [...withCards, ...assigned].map((issue) => issue.id);
}

/** `afterUnassigning` is given each issue that was the agent's, once its cards there have ended. */
type Removal = { actor: Actor; agent: Colleague; afterUnassigning(thread: Thread<Actor>): Promise<void> };

/** Returns whether there was anything to do. */
async function releaseBatch(
  services: Services,
  tx: Tx,
  { actor, agent, afterUnassigning }: Removal,
): Promise<boolean> {
  const { companyId, id: agentId } = agent;
  const issueIds = await nextIssueIds(tx, agent);
  if (issueIds.length === 0) return false;
  const locked = await lockIssues(tx, companyId, issueIds);
  // Only now that their issues are locked: one may have been answered.
  const cards = await findCards(tx, companyId, inArray(interactions.issueId, issueIds), waitsOn(agentId));
  const cardIds = cards.map(({ id }) => id);
  const trailOf = await trailsOf(tx, cardIds);
  const isItsOwn = (card: Card) => card.createdByAgentId === agentId;

  for (const issue of locked) {
    const thread = threadOn(services, tx, issue, actor);
    const wasItsIssue = issue.assigneeAgentId === agentId;
    if (wasItsIssue) await unassignAgent(thread);
    const onIssue = cards.filter((card) => card.issueId === issue.id);
    for (const card of onIssue) {
      const change = endCard(card, isItsOwn(card) ? ASKER_GONE : ADDRESSEE_GONE, thread);
      await storeChange(thread, change, { trail: trailOf(card.id), removedAgentId: agentId });
    }
    if (onIssue.some(isItsOwn)) await closeIfOnlyACarrier(thread);
    if (wasItsIssue) await afterUnassigning(thread);
  }
  return true;
}

/** Ends the cards that it asked or was asked, closes their carriers, and unassigns its issues. Safe to run twice at once. */
export async function releaseThreadsOf(services: Services, removal: Removal): Promise<void> {
  while (await services.transaction((tx) => releaseBatch(services, tx, removal))) {
    // The embedded database answers without a turn of the event loop, so no other request would be read.
    await setImmediate();
    services.stopping.throwIfAborted();
  }
}
