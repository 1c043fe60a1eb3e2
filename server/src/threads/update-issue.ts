import {
  type Actor,
  type CreateIssue,
  endForClosing,
  type Issue,
  type IssueStatus,
  isClosed,
  Refusal,
  selfAssignmentAfter,
} from "@askthread/shared";
import { pendingCardsOn } from "../interactions/cards.ts";
import { storeChange } from "../interactions/store-change.ts";
import { scopeOf } from "../issues/find-issue.ts";
import { saveIssue } from "../issues/save-issue.ts";
import { wakeNewAssignee } from "./create-issue.ts";
import { checkMayClose } from "./may-close.ts";
import { logOnIssue, type Thread } from "./thread.ts";

type Edits = Partial<Omit<CreateIssue, "idempotencyKey">>;
export type IssueChanges = Record<string, { from: unknown; to: unknown }>;

/** Returns what really changed. Closing an issue ends its pending cards; reopening revives none. */
export async function updateIssue(
  thread: Thread<Actor>,
  edits: Edits,
  { staysCarrier = false } = {},
): Promise<IssueChanges> {
  const { tx, issue: before, now } = thread;
  const changed = Object.entries(edits).filter(
    ([field, to]) => to !== undefined && to !== before[field as keyof Edits],
  );
  if (changed.length === 0) return {};
  if (!isClosed(before) && isClosed({ status: edits.status ?? before.status })) await checkMayClose(thread);

  // An issue that someone edits, assigns or reopens is no longer just a card's carrier, and is theirs to close.
  const transient = before.transient && (staysCarrier || isClosed({ status: edits.status ?? before.status }));
  const derived = { transient, selfAssignedAt: selfAssignmentAfter(before, edits, thread), updatedAt: now };
  thread.issue = await saveIssue(tx, before, { ...Object.fromEntries(changed), ...derived });
  const changes: IssueChanges = Object.fromEntries(
    changed.map(([field, to]) => [field, { from: before[field as keyof Edits], to }]),
  );
  // A description can be long, and the log is not its history.
  logOnIssue(thread, "issue.updated", {
    changes: { ...changes, description: changes.description && {} },
  });

  if (changes.assigneeAgentId) await wakeNewAssignee(thread);
  if (isClosed(thread.issue)) {
    const pending = await pendingCardsOn(tx, scopeOf(before));
    for (const change of endForClosing(pending, { ...thread, issue: before }))
      await storeChange(thread, change);
  }
  return changes;
}

export async function checkOutIssue(
  thread: Thread,
  { agentId, expectedStatuses }: { agentId: string; expectedStatuses: IssueStatus[] },
): Promise<Issue> {
  const { issue, actor } = thread;
  if (actor.type === "agent" && actor.id !== agentId)
    throw new Refusal("forbidden", "An agent checks an issue out only for itself.");
  const { status, assigneeAgentId } = issue;
  const hasItAlready = assigneeAgentId === agentId && status === "in_progress";
  if (!hasItAlready && (!expectedStatuses.includes(status) || (assigneeAgentId ?? agentId) !== agentId)) {
    const why = expectedStatuses.includes(status) ? "another agent has it" : `it is ${status}`;
    throw new Refusal("conflict", `${issue.identifier} can't be checked out: ${why}.`, {
      status,
      assigneeAgentId,
    });
  }
  await updateIssue(thread, { status: "in_progress", assigneeAgentId: agentId, assigneeUserId: null });
  return thread.issue;
}

export async function unassignAgent(thread: Thread<Actor>): Promise<void> {
  const leavesNobody = thread.issue.status === "in_progress" && !thread.issue.assigneeUserId;
  await updateIssue(thread, { assigneeAgentId: null, status: leavesNobody ? "todo" : undefined });
}

export async function releaseIssue(thread: Thread): Promise<Issue> {
  const { issue, actor } = thread;
  if (actor.type === "agent" && (issue.assigneeAgentId ?? actor.id) !== actor.id) {
    throw new Refusal(
      "conflict",
      `Another agent has ${issue.identifier}. Only it, or a person, can release it.`,
    );
  }
  await unassignAgent(thread);
  return thread.issue;
}
