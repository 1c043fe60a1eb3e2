import { setTimeout as sleep } from "node:timers/promises";
import { AskthreadError, type Client } from "@askthread/client";
import type { JobAssignment } from "@askthread/shared";
import { removeAbandonedFolders } from "./job-folder.ts";
import { type Runner, runJob } from "./run-job.ts";

const POLL_MS = 2000;

/**
 * Claims jobs and works on them, one at a time, until `shutdown`, or with `once` until none is waiting.
 * `connect` may need the server, so it is tried again like a claim.
 */
export async function runJobs(
  connect: () => Promise<Client>,
  runner: Omit<Runner, "client">,
  { projectIds, once }: { projectIds?: string[]; once?: boolean } = {},
): Promise<void> {
  const { settings, shutdown, log } = runner;
  let client: Client | undefined;
  let serverIsAway = false;

  async function claim(): Promise<JobAssignment | null> {
    const body = { leaseSeconds: settings.leaseSeconds, projectIds };
    try {
      client ??= await connect();
      const reply = await client.call("POST /companies/:companyId/change-jobs/claim", { body });
      serverIsAway = false;
      return reply.assignment;
    } catch (error) {
      if (once || !(error instanceof AskthreadError && error.temporary)) throw error;
      if (!serverIsAway) log(`${error.message} Trying again until it answers.`);
      serverIsAway = true;
      return null;
    }
  }

  while (!shutdown.aborted) {
    const assignment = await claim();
    if (client && assignment) {
      await removeAbandonedFolders(settings.workFolder);
      await runJob({ ...runner, client }, assignment);
    } else if (once) {
      return;
    } else {
      await sleep(POLL_MS, undefined, { signal: shutdown }).catch(() => {});
    }
  }
}
