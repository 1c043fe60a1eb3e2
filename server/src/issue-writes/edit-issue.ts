import { type Actor, type CreateIssue, isClosed, selfAssignmentAfter } from "@askthread/shared";
import { logOnIssue, type Thread } from "../issues/in-thread.ts";
import { saveIssue } from "../issues/save-issue.ts";
import { wakeNewAssignee } from "./create-issue.ts";

export type Edits = Partial<Omit<CreateIssue, "idempotencyKey">>;
export type IssueChanges = Record<string, { from: unknown; to: unknown }>;

/** Returns what really changed. It leaves cards alone: an issue that may have pending ones needs `updateIssue`. */
export async function editIssue(
  thread: Thread<Actor>,
  edits: Edits,
  { staysCarrier = false } = {},
): Promise<IssueChanges> {
  const { tx, issue: before, now } = thread;
  const changed = Object.entries(edits).filter(
    ([field, to]) => to !== undefined && to !== before[field as keyof Edits],
  );
  if (changed.length === 0) return {};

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
  return changes;
}
