import { setTimeout as sleep } from "node:timers/promises";
import type { AttemptReport, JobAssignment, JobEnding } from "@askthread/shared";
import { JobError, messageOf } from "../job-error.ts";
import { LeaseLost } from "../lease.ts";
import type { Repository } from "../repository.ts";
import type { Destination } from "./forge.ts";
import { bodyOf, titleOf } from "./pull-request-text.ts";

type PublishOrder = {
  assignment: JobAssignment;
  /** This runner's own verdict, never a report from the server. */
  attempt: AttemptReport;
  testCommand: string;
  repository: Repository;
  destination: Destination;
  /** Asks the server, just before each step that others can see. */
  mayPublish(): Promise<boolean>;
  log(line: string): void;
};

const PAUSES_MS = [1000, 4000];

const isRefusal = (error: unknown) =>
  error instanceof JobError ||
  (error instanceof Error && "status" in error && [401, 403, 404].includes(Number(error.status)));

async function withRetries<T>(action: () => Promise<T>): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return await action();
    } catch (error) {
      if (isRefusal(error)) throw error;
      await sleep(pause);
    }
  }
  return action();
}

const failed = (error: unknown) => new JobError("publish_failed", messageOf(error));

export const branchOf = ({ identifier, job }: JobAssignment): string =>
  `askthread/${identifier.toLowerCase()}-${job.id.slice(0, 8)}`;

export async function commitOf(
  repository: Repository,
  assignment: JobAssignment,
  { patch }: AttemptReport,
): Promise<string> {
  const tree = await repository.treeWith(Buffer.from(patch, "base64"));
  return repository.commit(tree, `${titleOf(assignment)}\n`, assignment.job.createdAt);
}

/**
 * Gives a passed change its one branch and one draft pull request. It can be run again from the top after a
 * crash anywhere: the branch's name and commit follow from the job, and it looks before it opens. What is
 * there already counts only if it is that very commit.
 */
export async function publish(order: PublishOrder): Promise<JobEnding> {
  const { assignment, attempt, repository, mayPublish } = order;
  const { remote, pullRequests } = order.destination;
  const branch = branchOf(assignment);
  const commit = await commitOf(repository, assignment, attempt);

  async function push(): Promise<void> {
    if (((await repository.tipOf(remote, branch)) ?? commit) === commit)
      return repository.createBranch(remote, branch, commit);
    throw new JobError(
      "publish_failed",
      `${branch} exists, and is not the change that was judged. Delete or rename it, and try again.`,
    );
  }
  const withdraw = () =>
    repository
      .deleteBranch(remote, branch, commit)
      .catch((error) => order.log(`Could not make sure that ${branch} is gone: ${messageOf(error)}`));
  async function stop(): Promise<JobEnding> {
    await withdraw();
    return { outcome: "stopped" };
  }

  if (!pullRequests) {
    if (!(await mayPublish())) return stop();
    const refusal = await push().catch(messageOf);
    if (!(await mayPublish())) return stop();
    if (refusal) order.log(`The repository took no branch, so there is only the patch: ${refusal}`);
    return { outcome: "published", publication: { branch: refusal ? null : branch, pullRequestUrl: null } };
  }

  const published = (pullRequestUrl: string): JobEnding => ({
    outcome: "published",
    publication: { branch, pullRequestUrl },
  });
  const find = async () => {
    const found = await pullRequests.find(branch, assignment.job.createdAt);
    return found?.commit === commit && found.base === attempt.baseBranch ? found.url : undefined;
  };
  const findOrFail = () => withRetries(find).catch((error) => Promise.reject(failed(error)));

  const earlier = await findOrFail();
  if (earlier) return published(earlier);

  const draft = {
    branch,
    base: attempt.baseBranch,
    title: titleOf(assignment),
    body: bodyOf(assignment, attempt, order.testCommand),
  };
  try {
    if (!(await mayPublish())) return await stop();
    await withRetries(push);
    if (!(await mayPublish())) return await stop();
    return published(await withRetries(async () => (await find()) ?? pullRequests.open(draft)));
  } catch (error) {
    // The branch is the next runner's now.
    if (error instanceof LeaseLost) throw error;
    // A request whose reply was lost may still have opened it, and deleting the branch would close it.
    const opened = await findOrFail();
    if (opened) return published(opened);
    if (!(await mayPublish())) return stop();
    await withdraw();
    throw failed(error);
  }
}
