// What a runner tells the server about the job that it holds.
import { type JobEnding, type JobStep, misfit, Refusal } from "@askthread/shared";
import { eq } from "drizzle-orm";
import type { Principal } from "../../access/principal.ts";
import { SECOND } from "../../platform/clock.ts";
import { attemptsOf, lastPassed } from "./attempts.ts";
import { type LockedJob, NO_LEASE, updateJob } from "./job.ts";
import { askRequester } from "./questions.ts";
import { stopUnlessConfirmed } from "./standing.ts";
import { changeJobs } from "./tables.ts";

const STEPS_KEPT = 100;

/** Checks the gate again, refuses a runner that no longer holds the job, and renews the lease of one that does. */
export async function renewLease(
  locked: LockedJob<Principal>,
  report: { leaseId: string; tokens?: number },
): Promise<void> {
  const { thread, job } = locked;
  await stopUnlessConfirmed(locked);
  if (job.leaseId !== report.leaseId || job.runnerAgentId !== thread.actor.id) {
    const message = `The job is ${job.status}, and this lease on it has ended. Stop working on it.`;
    throw thread.tx.keepWrites(new Refusal("conflict", message));
  }
  // Not `updateJob`: no board needs to hear of a heartbeat.
  const renewed = {
    leaseEndsAt: thread.services.clock.fromNow(job.leaseSeconds * SECOND),
    tokens: Math.max(job.tokens, report.tokens ?? 0),
  };
  await thread.tx.update(changeJobs).set(renewed).where(eq(changeJobs.id, job.id));
}

export async function enterStep(locked: LockedJob, step: JobStep): Promise<void> {
  const { thread, job } = locked;
  if (job.steps.at(-1)?.step === step) return;
  const isPublishing = step === "publishing";
  if (isPublishing && !lastPassed(await attemptsOf(thread.tx, job))) {
    throw misfit(
      "step",
      "out_of_turn",
      "No attempt has passed, so there is nothing to publish. Report one that has.",
    );
  }
  await updateJob(locked, {
    steps: [...job.steps, { step, startedAt: thread.now }].slice(-STEPS_KEPT),
    beganPublishing: job.beganPublishing || isPublishing,
  });
}

export async function finishJob(locked: LockedJob<Principal>, ending: JobEnding): Promise<void> {
  const { beganPublishing, stopReason } = locked.job;
  switch (ending.outcome) {
    case "published":
      if (!beganPublishing)
        throw misfit("ending.outcome", "out_of_turn", 'Report the step "publishing" before you publish.');
      return updateJob(locked, { ...NO_LEASE, status: "published", publication: ending.publication });
    case "failed":
      return updateJob(locked, { ...NO_LEASE, status: "failed", failure: ending.failure });
    case "asked":
      if (beganPublishing)
        throw misfit("ending.outcome", "out_of_turn", "Publishing has begun, so it is too late to ask.");
      return askRequester(locked, ending.questions);
    case "stopped":
      if (!stopReason)
        throw misfit(
          "ending.outcome",
          "out_of_turn",
          "Nothing has stopped this job. Release it, or fail it.",
        );
      return updateJob(locked, { ...NO_LEASE, status: "cancelled", beganPublishing: false });
    case "released":
      return updateJob(locked, { ...NO_LEASE, status: "queued_for_next_phase" });
  }
}
