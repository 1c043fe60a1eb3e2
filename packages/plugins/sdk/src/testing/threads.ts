import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  type AddComment,
  agentIdOf,
  type Comment,
  type CustomTarget,
  checkAssignment,
  checkBaseRevision,
  endForClosing,
  expireIfOverdue,
  expireIfStale,
  type Issue,
  type IssueDocument,
  isClosed,
  type Party,
  type PutDocument,
  reopensIssue,
  selfAssignmentAfter,
  supersedeByComment,
  type UpdateIssue,
  userIdOf,
} from "@askthread/shared";
import { store } from "./cards.ts";
import type { Memory } from "./memory.ts";

export function updateIssue(memory: Memory, actor: Party, reference: string, fields: UpdateIssue): Issue {
  const { now } = memory;
  const before = memory.issue(reference);
  if (isDeepStrictEqual({ ...before, ...fields }, before)) return before;
  const selfAssignedAt = selfAssignmentAfter(before, fields, { actor, now });
  const issue = { ...before, ...fields, selfAssignedAt, updatedAt: now };
  checkAssignment(issue);
  const pending = memory.cardsOf(issue.id).filter((card) => card.status === "pending");
  const endings = isClosed(issue) ? endForClosing(pending, { actor, now, issue: before }) : [];
  memory.issues.set(issue.id, issue);
  memory.record("issue.updated", actor, issue);
  for (const change of endings) store(memory, change);
  return issue;
}

export function addComment(memory: Memory, actor: Party, issue: string, input: AddComment): Comment {
  if (reopensIssue(input, { issue: memory.issue(issue), actor }))
    updateIssue(memory, actor, issue, { status: "todo" });
  const comment: Comment = {
    ...memory.newRow(),
    issueId: memory.issue(issue).id,
    body: input.body,
    authorType: actor.type,
    authorAgentId: agentIdOf(actor),
    authorUserId: userIdOf(actor),
    createdByRunId: null,
  };
  memory.comments.set(comment.id, comment);
  memory.record("comment.created", actor, comment);
  const cards = memory.cardsOf(comment.issueId);
  const changes = supersedeByComment(
    cards,
    { ...input, id: comment.id },
    { actor, now: memory.now, issue: memory.issue(issue) },
  );
  for (const change of changes) store(memory, change);
  return comment;
}

function expireStaleCards(memory: Memory, actor: Party): void {
  for (const card of memory.cards.values()) {
    const change = expireIfStale(card, memory.currentRevision(card), { actor, now: memory.now });
    if (change) store(memory, change);
  }
}

export function expireOverdueCards(memory: Memory): void {
  for (const card of memory.cards.values()) {
    const change = expireIfOverdue(card, memory.now);
    if (change) store(memory, change);
  }
}

export function putDocument(
  memory: Memory,
  actor: Party,
  { issue, key, document: input }: { issue: string; key: string; document: PutDocument },
): IssueDocument {
  const issueId = memory.issue(issue).id;
  const previous = memory.document(issueId, key);
  checkBaseRevision(key, previous?.latestRevisionId ?? null, input.baseRevisionId ?? null);
  const document: IssueDocument = {
    ...(previous ?? memory.newRow()),
    issueId,
    key,
    title: input.title ?? previous?.title ?? null,
    format: "markdown",
    body: input.body,
    latestRevisionId: randomUUID(),
    latestRevisionNumber: (previous?.latestRevisionNumber ?? 0) + 1,
    updatedAt: memory.now,
  };
  memory.documents.set(document.id, document);
  memory.record("document.saved", actor, document);
  expireStaleCards(memory, actor);
  return document;
}

export function moveTarget(
  memory: Memory,
  actor: Party,
  { issue, key, revisionId }: { issue: string; key: string; revisionId: string },
): CustomTarget {
  const issueId = memory.issue(issue).id;
  const known = memory.target(issueId, key);
  if (known?.revisionId === revisionId) return known;
  const revisionNumber = (known?.revisionNumber ?? 0) + 1;
  const target = { issueId, key, revisionId, revisionNumber, updatedAt: memory.now };
  if (known) Object.assign(known, target);
  else memory.targets.push(target);
  expireStaleCards(memory, actor);
  return target;
}
