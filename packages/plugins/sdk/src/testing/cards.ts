// Stores what the lifecycle decides. Every rule about a card is in `@askthread/shared`, as it is for the server.
import { randomUUID } from "node:crypto";
import {
  type AnyInteraction,
  type Ask,
  answerCard,
  type Card,
  type Change,
  type CreatedTask,
  checkReplay,
  type Dismissal,
  dismissCard,
  draftCard,
  type Issue,
  isStale,
  openCard,
  type Party,
  tooLate,
} from "@askthread/shared";
import { cardEventType } from "../host/delivery.ts";
import type { Memory } from "./memory.ts";

export const PLUGIN = { type: "agent", id: randomUUID() } as const;

export const present = (memory: Memory, card: Card): AnyInteraction => ({
  ...card,
  url: `/cards/${card.id}`,
  targetIsCurrent: !card.payload.target || !isStale(card.payload.target, memory.currentRevision(card)),
  masked: false,
  names: {},
  deliveries: [],
  exchange: [],
});

function createTasks(memory: Memory, { card, actor, createIssues = [] }: Change): CreatedTask[] {
  const created = new Map<string, Issue>();
  return createIssues.map(({ clientKey, parentClientKey, priority, workMode, ...fields }) => {
    const parent = created.get(parentClientKey ?? "") ?? memory.issue(fields.parentId ?? card.issueId);
    const issue = memory.addIssue(actor, {
      ...fields,
      status: "todo",
      priority: priority ?? undefined,
      workMode: workMode ?? undefined,
      parentId: parent.id,
    });
    created.set(clientKey, issue);
    const { id: issueId, identifier, title } = issue;
    return {
      clientKey,
      issueId,
      identifier,
      title,
      parentIssueId: parent.id,
      parentIdentifier: parent.identifier,
    };
  });
}

export function store(memory: Memory, change: Change): AnyInteraction {
  const card = { ...change.card };
  if (change.createIssues && card.result) {
    const result = { ...card.result, createdTasks: createTasks(memory, change) };
    card.result = result;
  }
  memory.cards.set(card.id, card);
  const facts = { created: change.cause === "asked", pending: card.status === "pending" };
  memory.record(cardEventType(facts, card.createdByAgentId === PLUGIN.id), change.actor, card);
  return present(memory, card);
}

export function ask(memory: Memory, actor: Party, issueReference: string, input: Ask): AnyInteraction {
  const issue = memory.issue(issueReference);
  const context = { id: randomUUID(), issue, actor, now: memory.now };
  const draft = draftCard(input, context);
  const others = memory.cardsOf(issue.id);
  const replayed =
    draft.idempotencyKey && others.find((card) => card.idempotencyKey === draft.idempotencyKey);
  if (replayed) {
    checkReplay(replayed, draft);
    return present(memory, replayed);
  }

  const { target } = draft.payload;
  const isFirstOnTarget = target?.type === "custom" && !memory.target(issue.id, target.key);
  const registered =
    isFirstOnTarget && target.revisionId ? { revisionId: target.revisionId, revisionNumber: 1 } : null;
  const currentRevision = registered ?? memory.currentRevision(draft);
  const changes = openCard(draft, { ...context, others, currentRevision });
  if (target && registered) {
    memory.targets.push({ ...registered, issueId: issue.id, key: target.key, updatedAt: memory.now });
  }
  for (const change of changes) store(memory, change);
  return present(memory, draft);
}

export function answer(
  memory: Memory,
  actor: Party,
  card: Card,
  { action, ...body }: { action: string },
): AnyInteraction {
  const change = answerCard(card, action, body, {
    actor,
    now: memory.now,
    currentRevision: memory.currentRevision(card),
    // The simulated person is on the board, where every action can be taken.
    mayTakeReservedAction: actor.type === "user",
  });
  if (!change) return present(memory, card);
  const stored = store(memory, change);
  if (change.cause === "ended") throw tooLate(stored);
  return stored;
}

export function dismiss(
  memory: Memory,
  actor: Party,
  card: Card,
  how: Dismissal,
  reason?: string | null,
): AnyInteraction {
  const change = dismissCard(card, how, reason, {
    actor,
    now: memory.now,
    issue: memory.issue(card.issueId),
  });
  return change ? store(memory, change) : present(memory, card);
}
