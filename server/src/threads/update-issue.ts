import {
  type Actor,
  endForClosing,
  type Issue,
  type IssueStatus,
  isClosed,
  Refusal,
} from "@askthread/shared";
import { pendingCardsOn } from "../cards/store/rows.ts";
import { storeChange } from "../cards/store/store-change.ts";
import { type Edits, editIssue, type IssueChanges } from "../issue-writes/edit-issue.ts";
import { scopeOf } from "../issues/find-issue.ts";
import type { Thread } from "../issues/in-thread.ts";
import { checkMayClose } from "./may-close.ts";

/** Returns what really changed. Closing an issue ends its pending cards; reopening revives none. */
export async function updateIssue(thread: Thread<Actor>, edits: Edits): Promise<IssueChanges> {
  const { tx, issue: before } = thread;
  const closes = !isClosed(before) && isClosed({ status: edits.status ?? before.status });
  if (closes) await checkMayClose(thread);
  const changes = await editIssue(thread, edits);
  const pending = closes ? await pendingCardsOn(tx, scopeOf(before)) : [];
  for (const change of endForClosing(pending, { ...thread, issue: before }))
    await storeChange(thread, change);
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
