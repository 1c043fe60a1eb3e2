// What an earlier runner put out under a job's name before it vanished or failed.
import type { AttemptReport, JobAssignment } from "@askthread/shared";
import { Repository } from "../repository.ts";
import type { Destination } from "./forge.ts";
import { branchOf, commitOf } from "./publish.ts";

type Leftovers = {
  hasPullRequest: boolean;
  /** Whether they stand on a commit of this branch. A report may name any commit, such as a stranger's fork's. */
  standOn(branch: string): Promise<boolean>;
  withdraw(): Promise<void>;
};

/**
 * Nothing, unless the branch or its pull request is at exactly the commit that a runner makes of this attempt.
 * Nobody has judged that attempt here, so it stays in a repository of its own, which pushes no commit.
 */
export async function findLeftovers(
  assignment: JobAssignment,
  attempt: AttemptReport,
  { remote, pullRequests }: Destination,
  folder: string,
  signal: AbortSignal,
): Promise<Leftovers | undefined> {
  const branch = branchOf(assignment);
  const repository = await Repository.create(folder);
  const tip = await repository.tipOf(remote, branch);
  const pullRequest = await pullRequests?.find(branch, assignment.job.createdAt);
  if (!tip && !pullRequest) return undefined;

  await repository.fetch(remote, { branch: attempt.baseBranch, commit: attempt.baseCommit }, signal);
  const commit = await commitOf(repository, assignment, attempt).catch(() => undefined);
  if (!commit || ![tip, pullRequest?.commit].includes(commit)) return undefined;
  return {
    hasPullRequest: pullRequest?.commit === commit,
    standOn: (base) => repository.isRecentOn(remote, base, attempt.baseCommit, signal),
    withdraw: () => repository.deleteBranch(remote, branch, commit),
  };
}
