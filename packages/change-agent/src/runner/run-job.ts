import path from "node:path";
import type { Client } from "@askthread/client";
import {
  type AttemptReport,
  CHANGE_JOB_LIMITS,
  type JobAssignment,
  type JobEnding,
  type JobFailure,
  type JobStep,
} from "@askthread/shared";
import type { Budget } from "./coders/coder.ts";
import { describeRequirements } from "./coders/task.ts";
import { excerpt, redact } from "./excerpt.ts";
import { JobError, messageOf } from "./job-error.ts";
import { makeJobFolder, removeFolder } from "./job-folder.ts";
import { holdLease, type Lease, LeaseLost } from "./lease.ts";
import { makeChange } from "./make-change.ts";
import { destinationOf } from "./publishing/forge.ts";
import { findLeftovers } from "./publishing/leftovers.ts";
import { publish } from "./publishing/publish.ts";
import { type Base, Repository } from "./repository.ts";
import type { RunnerSettings } from "./settings.ts";
import { Workspace } from "./workspace.ts";

export type Runner = {
  client: Client;
  settings: RunnerSettings;
  log(line: string): void;
  shutdown: AbortSignal;
};
type Job = { assignment: JobAssignment; lease: Lease; budget: Budget; folder: string };

function projectOf({ project }: JobAssignment) {
  if (!project) throw new JobError("not_configured", "The request names no project.");
  const { repository, testCommand } = project;
  if (repository && testCommand) return { ...project, repository, testCommand };
  const missing = repository ? "test command" : "repository";
  throw new JobError(
    "not_configured",
    `The project has no ${missing}. An owner sets it under Settings, Projects.`,
  );
}

/** From before a crash or a failure to publish, or from someone who only says so. */
function reportedAsPassed({ job, passedPatch }: JobAssignment): AttemptReport | undefined {
  const last = job.attempts.at(-1);
  return last && passedPatch ? { ...last, patch: passedPatch } : undefined;
}

async function work(
  { settings, log, shutdown }: Runner,
  { assignment, lease, budget, folder }: Job,
): Promise<JobEnding> {
  const signal = AbortSignal.any([lease.signal, shutdown]);
  const project = projectOf(assignment);
  const destination = destinationOf(project, settings.forges, settings.gitEnv);
  async function onStep(step: JobStep) {
    log(step.replaceAll("_", " "));
    await lease.progress(step);
  }

  const orFail = <T>(code: JobFailure["code"], step: Promise<T>): Promise<T> =>
    step.catch((error) => Promise.reject(new JobError(code, messageOf(error))));

  await onStep("cloning");
  const reported = reportedAsPassed(assignment);
  let leftovers =
    reported &&
    (await orFail(
      "publish_failed",
      findLeftovers(assignment, reported, destination, path.join(folder, "leftovers"), signal),
    ));
  async function takeBack() {
    if (leftovers) await orFail("publish_failed", leftovers.withdraw());
    leftovers = undefined;
  }

  // Deleting the branch would close an open pull request. That one is judged, and then recorded.
  if (assignment.job.stopReason && !leftovers?.hasPullRequest) {
    await takeBack();
    return { outcome: "stopped" };
  }

  const repository = await Repository.create(path.join(folder, "repository"));
  /** The tip of the project's base branch. A reported base counts only to finish what is already out on it. */
  async function fetchBase(): Promise<Base> {
    const { remote } = destination;
    const branch = project.baseBranch ?? (await repository.defaultBranch(remote, signal));
    const commit = (await leftovers?.standOn(branch)) ? reported?.baseCommit : undefined;
    if (!commit) await takeBack();
    return repository.fetch(remote, { branch, commit }, signal);
  }

  const outcome = await makeChange({
    workspace: new Workspace(repository, settings.sandbox, signal),
    base: await orFail("clone_failed", fetchBase()),
    setupCommand: project.setupCommand,
    rules: { ...project, secrets: settings.secrets },
    requirements: describeRequirements(assignment),
    coder: settings.coder,
    reported,
    rounds: settings.attempts - assignment.job.attempts.length,
    budget,
    onStep,
    async onAttempt(attempt) {
      // Before the report, since the server then forgets that anything may be out.
      if (attempt.faults.length > 0) await takeBack();
      await lease.report(attempt);
    },
    signal,
  });
  if ("questions" in outcome) return { outcome: "asked", questions: outcome.questions };

  await onStep("publishing");
  const mayPublish = async () => !(await lease.progress()).stopReason;
  const { testCommand } = project;
  return publish({
    assignment,
    attempt: outcome.passed,
    testCommand,
    repository,
    destination,
    mayPublish,
    log,
  });
}

function endingFor(error: unknown, { settings, shutdown }: Runner): JobEnding {
  if (shutdown.aborted) return { outcome: "released" };
  const code = error instanceof JobError ? error.code : "runner_failed";
  const detail = excerpt(redact(messageOf(error), settings.secrets), CHANGE_JOB_LIMITS.output);
  return { outcome: "failed", failure: { code, detail } };
}

function describeEnding(ending: JobEnding): string {
  if (ending.outcome === "failed") return `failed (${ending.failure.code}) ${ending.failure.detail}`.trim();
  if (ending.outcome !== "published") return ending.outcome;
  return `published ${ending.publication.pullRequestUrl ?? ending.publication.branch ?? "as a patch"}`;
}

/** Takes a claimed job as far as it goes, and tells the server how that ended. */
export async function runJob(runner: Runner, assignment: JobAssignment): Promise<void> {
  const { client, settings, shutdown } = runner;
  const log = (line: string) => runner.log(`${assignment.identifier}: ${redact(line, settings.secrets)}`);
  const budget = { used: assignment.job.tokens, limit: settings.tokens };
  const folder = await makeJobFolder(settings.workFolder);
  const lease = holdLease(client, assignment, settings.leaseSeconds, budget, shutdown);
  try {
    const ending = await work({ ...runner, log }, { assignment, lease, budget, folder }).catch((error) =>
      endingFor(error, runner),
    );
    await lease.finish(ending).catch((error) => {
      if (error instanceof LeaseLost) throw error;
      return lease.finish(endingFor(error, runner));
    });
    log(describeEnding(ending));
  } catch (error) {
    log(`dropped. ${messageOf(error)}`);
  } finally {
    lease.close();
    await removeFolder(folder).catch((error) => log(`could not remove ${folder}: ${messageOf(error)}`));
  }
}
