import { setTimeout as sleep } from "node:timers/promises";
import { type Client, throughOutages } from "@askthread/client";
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
  const onOutage = (error: Error) => log(`${error.message} Trying again until it answers.`);

  async function claim(): Promise<JobAssignment | null> {
    const body = { leaseSeconds: settings.leaseSeconds, projectIds };
    client ??= await connect();
    return (await client.call("POST /companies/:companyId/change-jobs/claim", { body })).assignment;
  }

  while (!shutdown.aborted) {
    const claiming = once ? claim() : throughOutages(claim, { signal: shutdown, onOutage });
    const assignment = await claiming.catch((error) => (shutdown.aborted ? null : Promise.reject(error)));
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
