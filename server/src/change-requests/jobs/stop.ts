import {
  type Actor,
  ENDED_JOB_STATUSES,
  hasEnded,
  isInChargeOf,
  Refusal,
  type StopReason,
} from "@askthread/shared";
import { and, eq, notInArray } from "drizzle-orm";
import type { Thread } from "../../issues/in-thread.ts";
import { type LockedJob, NO_LEASE, updateJob } from "./job.ts";
import { closeOpenQuestion } from "./questions.ts";
import { changeJobs } from "./tables.ts";

/**
 * Stopping a job ends its question too, so of the agents only those whose request it is may. Every person who can
 * write may answer that question. `what` completes "You can't …".
 */
export function checkMayStop({ thread: { actor, issue }, job }: LockedJob, what: string): void {
  if (actor.type !== "agent" || actor.id === issue.createdByAgentId) return;
  if (isInChargeOf(job, actor, issue)) return;
  throw new Refusal(
    "forbidden",
    `You can't ${what}. Only a person, the agent that made the request, or its clarifier may stop a job. Ask one in a comment.`,
  );
}

/**
 * Keeps a job from being published. Once publishing has begun, only a runner can tell what is out and
 * take it back, so the job stays open until one has.
 */
export async function stopJob(locked: LockedJob, stopReason: StopReason): Promise<void> {
  const { job } = locked;
  if (hasEnded(job) || job.stopReason) return;
  if (job.beganPublishing) return updateJob(locked, { stopReason });
  await closeOpenQuestion(locked);
  await updateJob(locked, { ...NO_LEASE, status: "cancelled", stopReason });
}

/** For the transaction that edits a request. */
export async function stopJobsOfEditedRequest(thread: Thread<Actor>): Promise<void> {
  const open = await thread.tx
    .select()
    .from(changeJobs)
    .where(and(eq(changeJobs.issueId, thread.issue.id), notInArray(changeJobs.status, ENDED_JOB_STATUSES)));
  for (const job of open) {
    checkMayStop({ thread, job }, "edit a request whose job is under way");
    await stopJob({ thread, job }, "request_changed");
  }
}
