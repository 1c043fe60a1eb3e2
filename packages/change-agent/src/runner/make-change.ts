import { randomUUID } from "node:crypto";
import type { AttemptReport, JobQuestions, JobStep } from "@askthread/shared";
import type { Budget, Coder } from "./coders/coder.ts";
import { describeRefusal, describeRules } from "./coders/task.ts";
import { excerpt, redact } from "./excerpt.ts";
import { JobError } from "./job-error.ts";
import type { Base } from "./repository.ts";
import { describeRun } from "./sandbox/sandbox.ts";
import { judge, type Rules } from "./verdict/verdict.ts";
import type { Workspace } from "./workspace.ts";

type ChangeOrder = {
  workspace: Workspace;
  base: Base;
  setupCommand: string | null;
  rules: Rules;
  requirements: string;
  coder: Coder;
  /** An attempt that the server has as passed. Anyone with a runner's key can report one, so it is judged again. */
  reported?: AttemptReport;
  /** How many new attempts are left. */
  rounds: number;
  budget: Budget;
  onStep(step: JobStep): Promise<void>;
  onAttempt(attempt: AttemptReport): Promise<void>;
  signal: AbortSignal;
};

/** Sets up the base, checks it, then writes and repairs until a change passes or the coder has to ask. */
export async function makeChange(
  order: ChangeOrder,
): Promise<{ passed: AttemptReport } | { questions: JobQuestions }> {
  const { workspace, base, rules, onStep } = order;

  await onStep("setting_up");
  const setUp = await workspace.setUp(order.setupCommand);
  if (setUp.ending !== "passed") throw new JobError("setup_failed", describeRun("The set-up command", setUp));

  await onStep("checking_base");
  const before = await workspace.trial(base.commit, rules.testCommand);
  if (before.ending !== "passed") throw new JobError("base_failing", describeRun("The test command", before));

  const onBase = { baseBranch: base.branch, baseCommit: base.commit };
  if (order.reported) {
    const { id, note, patch } = order.reported;
    await onStep("testing");
    const attempt = { ...(await judge(workspace, rules, Buffer.from(patch, "base64"))), id, ...onBase, note };
    await order.onAttempt(attempt);
    if (attempt.faults.length === 0) return { passed: attempt };
  }

  const work = order.coder.begin({
    workspace,
    rules,
    task: `${order.requirements}\n\n${describeRules(rules)}`,
    budget: order.budget,
    onOutage: (waiting) => onStep(waiting ? "waiting_for_model" : "writing"),
    signal: order.signal,
  });

  let feedback: string | undefined;
  for (let round = 0; round < order.rounds; round++) {
    await onStep("writing");
    const outcome = await work(feedback);
    if ("questions" in outcome) return outcome;

    await onStep("testing");
    const attempt = {
      ...(await judge(workspace, rules)),
      id: randomUUID(),
      ...onBase,
      note: excerpt(redact(outcome.note, rules.secrets), 4000),
    };
    await order.onAttempt(attempt);
    if (attempt.faults.length === 0) return { passed: attempt };
    feedback = describeRefusal(attempt);
  }
  throw new JobError("no_passing_change", "");
}
