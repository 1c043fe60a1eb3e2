import { randomUUID } from "node:crypto";
import type { Wake } from "@askthread/shared";
import { and, asc, eq, inArray, isNull, not, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { IssueScope } from "../issues/tables.ts";
import type { Tx } from "../platform/database/database.ts";
import {
  hasRow,
  placeholder,
  placeholdersFor,
  prepared,
  preparedSql,
} from "../platform/database/statements.ts";
import { prodOutbox } from "../platform/outbox.ts";
import { announce, CHANNELS } from "../platform/signals.ts";
import { outbox } from "../platform/tables.ts";
import { wakes } from "./tables.ts";

export const WEBHOOK_TOPIC = "webhook";

export type WakeRow = typeof wakes.$inferSelect;
const newColumns = {
  id: wakes.id,
  companyId: wakes.companyId,
  issueId: wakes.issueId,
  agentId: wakes.agentId,
  newsId: wakes.newsId,
  reason: wakes.reason,
  interactionId: wakes.interactionId,
  jobId: wakes.jobId,
  carriesAnswer: wakes.carriesAnswer,
  content: wakes.content,
  createdAt: wakes.createdAt,
};
type NewWake = Pick<WakeRow, keyof typeof newColumns>;

const insertWake = prepared((db) => db.insert(wakes).values(placeholdersFor(newColumns)));

const insertWebhookWork = preparedSql(sql`
  insert into outbox (company_id, topic, recipient, lane, payload, available_at, created_at)
  select company_id, ${WEBHOOK_TOPIC}, id, ${placeholder("issueId")}, ${placeholder("payload")}, ${placeholder("now")}, ${placeholder("now")}
  from agents where id = ${placeholder("agentId")} and webhook_url is not null
  returning id`);

/** Tells whoever waits for the agent's wakes, and queues its webhook if it has one. */
export function offerWake(tx: Tx, wake: Pick<WakeRow, "id" | "agentId" | "issueId">, now: string): void {
  tx.signal(CHANNELS.wakesOf(wake.agentId));
  insertWebhookWork.queue(tx, { ...wake, payload: { wakeId: wake.id }, now }, prodOutbox(tx));
}

/** Ends the back-off of an agent's webhooks on one issue. Returns the ids of the wakes that are queued there. */
export async function retryWebhooksNow(
  tx: Tx,
  { agentId, issueId }: Pick<WakeRow, "agentId" | "issueId">,
  now: string,
) {
  const queued = await tx
    .update(outbox)
    .set({ availableAt: now })
    .where(and(eq(outbox.topic, WEBHOOK_TOPIC), eq(outbox.recipient, agentId), eq(outbox.lane, issueId)))
    .returning({ wakeId: sql<string>`payload ->> 'wakeId'` });
  tx.signal(CHANNELS.outbox);
  return queued.map((row) => row.wakeId);
}

function store(tx: Tx, wake: NewWake): void {
  insertWake.queue(tx, wake);
  offerWake(tx, wake, wake.createdAt);
}

type News = IssueScope &
  Partial<Pick<Wake, "interaction" | "comment">> & { carriesAnswer?: boolean; newsId?: string; now: string };

/** Writes one piece of news as a wake for each recipient, in the transaction that makes it true. */
export function writeWakes(
  tx: Tx,
  news: News,
  recipients: { id?: string; agentId: string; reason: Wake["reason"] }[],
) {
  const { companyId, issueId, interaction = null, comment = null, carriesAnswer = false, now } = news;
  const common = {
    companyId,
    issueId,
    newsId: news.newsId ?? randomUUID(),
    interactionId: interaction?.id ?? null,
    jobId: interaction?.job?.id ?? null,
    carriesAnswer,
  };
  for (const { id = randomUUID(), ...recipient } of recipients) {
    store(tx, { id, ...recipient, ...common, content: { interaction, comment }, createdAt: now });
  }
}

export function announceReceipt(
  tx: Tx,
  { companyId, issueId, interactionId }: Pick<WakeRow, "companyId" | "issueId" | "interactionId">,
) {
  if (interactionId) announce(tx, companyId, { scope: "interaction", issueId, interactionId });
}

/** Gives a new assignee the answers and comments on the issue that some agent has yet to take. */
export async function copyOwedWakes(
  tx: Tx,
  scope: IssueScope,
  toAgentId: string,
  now: string,
): Promise<void> {
  const own = alias(wakes, "own");
  const hasIt = and(eq(own.issueId, scope.issueId), eq(own.newsId, wakes.newsId), eq(own.agentId, toAgentId));
  const owed = await tx
    .select(newColumns)
    .from(wakes)
    .where(
      and(
        eq(wakes.companyId, scope.companyId),
        eq(wakes.issueId, scope.issueId),
        isNull(wakes.acknowledgedAt),
        inArray(wakes.reason, ["interaction_resolved", "interaction_updated", "issue_commented"]),
        not(hasRow(own, hasIt)),
      ),
    )
    .orderBy(asc(wakes.position));
  for (const wake of new Map(owed.map((each) => [each.newsId, each])).values()) {
    store(tx, { ...wake, id: randomUUID(), agentId: toAgentId, createdAt: now });
    announceReceipt(tx, wake);
  }
}
