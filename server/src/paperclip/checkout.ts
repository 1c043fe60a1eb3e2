import { type Issue, type IssueStatus, Refusal } from "@askthread/shared";
import type { Thread } from "../issues/in-thread.ts";
import { unassignAgent, updateIssue } from "../threads/update-issue.ts";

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
