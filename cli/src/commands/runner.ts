import type { RunnerOptions } from "@askthread/change-agent/runner";
import { CHANGE_JOB_LIMITS } from "@askthread/shared/limits";
import { InvalidArgumentError } from "commander";
import type { Command } from "../command.ts";
import { resolveDataDir } from "../data-dir.ts";
import { duration, repeated, wholeNumber } from "../flags.ts";
import { notify } from "../output.ts";

type Flags = RunnerOptions & { project?: string[]; once?: boolean };

function attemptCount(text: string): number {
  if (wholeNumber(text) <= CHANGE_JOB_LIMITS.attempts) return Number(text);
  throw new InvalidArgumentError(`Give ${CHANGE_JOB_LIMITS.attempts} at most.`);
}

async function run(flags: Flags): Promise<void> {
  const { readRunnerSettings, runJobs } = await import("@askthread/change-agent/runner");
  const { runnerConnection } = await import("../connection.ts");
  const settings = await readRunnerSettings(
    { ...flags, dataDir: resolveDataDir(flags.dataDir) },
    process.env,
  );
  const connect = runnerConnection(flags);

  // The sandbox may be another user, and must read what the runner writes. A job's folder keeps others out.
  process.umask(0o022);
  const shutdown = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => shutdown.abort());

  notify(`Waiting for jobs. Changes are written by ${settings.coder.name}.`);
  const runner = { settings, log: notify, shutdown: shutdown.signal };
  await runJobs(connect, runner, { projectIds: flags.project, once: flags.once }).catch((error) => {
    if (error?.status !== 401 || process.env.ASKTHREAD_API_KEY) throw error;
    throw new Error("The runner's key was revoked, or its agent removed. Start it again to get a new one.");
  });
}

export function registerRunner(program: Command): void {
  program
    .command("runner")
    .description("turn confirmed change requests into tested draft pull requests (needs Linux)")
    .option("--agent <name>", "have claude or codex write the change, not the configured model")
    .option("--agent-command <command>", "or any command that reads its task on standard input")
    .option("--agent-env <name>", "a variable that the coding agent gets; repeatable", repeated)
    .option("--toolchain <dir>", "a folder of programs for the sandbox, read-only; repeatable", repeated)
    .option("--project <id>", "take only this project's jobs; repeatable", repeated)
    .option("--max-attempts <n>", "the first attempt and its repairs (default: 4)", attemptCount)
    .option("--max-tokens <n>", "for one job (default: 3000000)", wholeNumber)
    .option("--command-timeout <time>", "for set-up, and for one run of the tests (default: 10m)", duration)
    .option("--memory-mb <n>", "for one command, with all its processes (default: 4096)", wholeNumber)
    .option("--disk-mb <n>", "for the clone, with all that is written to it (default: 20480)", wholeNumber)
    .option("--lease <time>", "how long a killed runner's job waits, up to 10m (default: 60s)", duration)
    .option("--work-dir <dir>", "where clones are made (default: the temporary directory)")
    .option("--once", "exit when no job is waiting")
    .dataDirOption()
    .examples(
      "ASKTHREAD_MODEL_PROVIDER=openai ASKTHREAD_MODEL=NAME ASKTHREAD_MODEL_API_KEY=KEY askthread runner",
      "ANTHROPIC_API_KEY=KEY ASKTHREAD_GITHUB_TOKEN=TOKEN askthread runner --agent claude",
    )
    .action(run);
}
