import { CHANGE_JOB_LIMITS } from "@askthread/shared";
import { and, eq, lte, not, or, sql } from "drizzle-orm";
import { interactions, isPending } from "../../cards/store/tables.ts";
import { inSystemThread } from "../../issues/in-thread.ts";
import { hasRow } from "../../platform/database/statements.ts";
import type { Services } from "../../platform/services.ts";
import { type LockedJob, lockedIn, NO_LEASE, updateJob } from "./job.ts";
import { resumeIfSettled } from "./questions.ts";
import { changeJobs } from "./tables.ts";

const SWEEP_SIZE = 100;

async function moveOn(locked: LockedJob): Promise<void> {
  const { thread, job } = locked;
  if (job.status === "waiting_for_answer") return resumeIfSettled(locked);
  if (!job.leaseEndsAt || job.leaseEndsAt > thread.now) return;
  if (job.takeovers < CHANGE_JOB_LIMITS.takeovers) {
    return updateJob(locked, { ...NO_LEASE, status: "queued_for_next_phase", takeovers: job.takeovers + 1 });
  }
  const detail = `Its runner vanished ${job.takeovers + 1} times. Look at the runner's log, memory and disk.`;
  await updateJob(locked, { ...NO_LEASE, status: "failed", failure: { code: "runner_failed", detail } });
}

/** Moves on the jobs whose runner has vanished, and those whose card has settled. */
export async function sweepJobs(services: Services, companyId?: string): Promise<void> {
  const { db, clock } = services;
  const hasOpenCard = hasRow(interactions, sql`${interactions.id} = any(${changeJobs.cardIds})`, isPending);
  const due = await db
    .select({ id: changeJobs.id, companyId: changeJobs.companyId, issueId: changeJobs.issueId })
    .from(changeJobs)
    .where(
      and(
        companyId ? eq(changeJobs.companyId, companyId) : undefined,
        or(
          and(eq(changeJobs.status, "running"), lte(changeJobs.leaseEndsAt, clock.now())),
          and(eq(changeJobs.status, "waiting_for_answer"), not(hasOpenCard)),
        ),
      ),
    )
    .limit(SWEEP_SIZE);
  for (const job of due)
    await inSystemThread(services, job, async (thread) => moveOn(await lockedIn(thread, job.id)));
}
