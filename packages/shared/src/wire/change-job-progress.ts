// A job after it is queued: what a runner reports, and what the page shows.
import * as z from "zod";
import { isoTime, queryInteger, requiredText, textUpTo, uuid } from "../fields.ts";
import { CHANGE_JOB_LIMITS } from "../limits.ts";
import { LOCALES } from "../locale.ts";
import { branchName } from "./build-settings.ts";
import { type ChangeJobStatus, changeJobSchema, decisionSchema } from "./change-job.ts";
import { interactionSchema } from "./interaction.ts";
import { projectSchema } from "./project.ts";

const step = z.enum([
  "cloning",
  "setting_up",
  "checking_base",
  "writing",
  "waiting_for_model",
  "testing",
  "publishing",
]);
export type JobStep = z.output<typeof step>;

const output = z.string().max(CHANGE_JOB_LIMITS.output);
const commit = z.string().regex(/^[0-9a-f]{40}$/);
const count = z.int32().min(0);

const faultSchema = z.strictObject({
  code: z.enum([
    "empty_change",
    "unusable_change",
    "protected_path",
    "test_command_changed",
    "no_test_added",
    "tests_failed",
  ]),
  detail: textUpTo(2000),
});
export type AttemptFault = z.output<typeof faultSchema>;

const changedFileSchema = z.strictObject({
  path: z.string().max(4096),
  change: z.enum(["added", "changed", "removed"]),
  isTest: z.boolean(),
});
export type ChangedFile = z.output<typeof changedFileSchema>;

const testRunSchema = z.strictObject({
  ending: z.enum(["passed", "failed", "out_of_time", "out_of_memory", "out_of_disk", "too_much_output"]),
  output,
});
export type TestRun = z.output<typeof testRunSchema>;

const attemptFields = {
  id: uuid.describe(
    "Made by the runner, so that sending it twice records it once. A passed attempt's id replaces its verdict.",
  ),
  baseBranch: branchName,
  baseCommit: commit,
  note: textUpTo(4000).describe("What the model says it did. It has no part in the verdict."),
  faults: z.array(faultSchema).max(10).describe("Empty when the attempt passed."),
  files: z.array(changedFileSchema).max(CHANGE_JOB_LIMITS.files),
  tests: testRunSchema.nullable().describe("Null when the change was refused before they ran."),
  testsPassWithoutChange: z.boolean().describe("Its tests pass on the base too, so they may prove nothing."),
};

const attemptSchema = z.object({ ...attemptFields, number: z.int(), createdAt: isoTime });
export type JobAttempt = z.output<typeof attemptSchema>;

const failureSchema = z.strictObject({
  code: z.enum([
    "not_configured",
    "clone_failed",
    "setup_failed",
    "base_failing",
    "model_failed",
    "token_limit",
    "no_passing_change",
    "unanswered",
    "publish_failed",
    "runner_failed",
  ]),
  detail: output,
});
export type JobFailure = z.output<typeof failureSchema>;

const publicationSchema = z.strictObject({
  branch: branchName.nullable().describe("Null when there is no forge and the repository took no push."),
  pullRequestUrl: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .nullable(),
});
export type Publication = z.output<typeof publicationSchema>;

const stopReason = z
  .enum(["cancelled", "request_changed"])
  .nullable()
  .describe("Why the job must not be published.");
export type StopReason = NonNullable<z.output<typeof stopReason>>;

export const changeJobDetailSchema = changeJobSchema.extend({
  steps: z.array(z.object({ step, startedAt: isoTime })).describe("Of the latest runner, oldest first."),
  attempts: z.array(attemptSchema).describe("Of the latest try, oldest first."),
  questions: z.array(interactionSchema).describe("The cards that it asked, oldest first."),
  tokens: z.int(),
  stopReason,
  failure: failureSchema.nullable(),
  publication: publicationSchema.nullable(),
  canRetry: z.boolean(),
});
export type ChangeJobDetail = z.output<typeof changeJobDetailSchema>;

export const jobAssignmentSchema = z.object({
  leaseId: uuid,
  job: changeJobDetailSchema,
  identifier: z.string(),
  url: z.string().describe("The request's page."),
  locale: z.enum(LOCALES),
  confirmedBy: z.string().describe("The name of the person who confirmed the requirements."),
  answers: z.array(decisionSchema).describe("To the job's own questions."),
  project: projectSchema.nullable(),
  passedPatch: z
    .base64()
    .nullable()
    .describe("Set when the last attempt was reported as passed. Judge it again before you publish it."),
});
export type JobAssignment = z.output<typeof jobAssignmentSchema>;

export const claimJobSchema = z.strictObject({
  leaseSeconds: z.int().min(1).max(600).default(60),
  projectIds: z.array(uuid).min(1).max(500).optional().describe("Only jobs of these projects."),
});

const leaseId = uuid.describe("From the claim. Once another runner has the job, it answers 409.");
const tokens = count.optional().describe("All that this try has used so far.");

export const jobProgressSchema = z.strictObject({ leaseId, tokens, step: step.optional() });
export const jobProgressReplySchema = z.object({ stopReason });

export const jobAttemptSchema = z.strictObject({
  leaseId,
  ...attemptFields,
  patch: z.base64().max(Math.ceil(CHANGE_JOB_LIMITS.patchBytes / 3) * 4),
});
export type AttemptReport = Omit<z.output<typeof jobAttemptSchema>, "leaseId">;

export const jobQuestionsSchema = z
  .array(
    z.object({
      prompt: requiredText(2000).describe("One question, in plain words and in the requester's language."),
      options: z.array(requiredText(500)).max(10).describe("Likely answers. They can also write their own."),
    }),
  )
  .min(1)
  .max(10);
export type JobQuestions = z.output<typeof jobQuestionsSchema>;

const jobEndingSchema = z.discriminatedUnion("outcome", [
  z.strictObject({ outcome: z.literal("published"), publication: publicationSchema }),
  z.strictObject({ outcome: z.literal("failed"), failure: failureSchema }),
  z.strictObject({ outcome: z.literal("asked"), questions: jobQuestionsSchema }),
  z.strictObject({ outcome: z.literal("stopped") }).describe("It had a `stopReason`, and nothing is out."),
  z.strictObject({ outcome: z.literal("released") }).describe("Another runner should take it."),
]);
export type JobEnding = z.output<typeof jobEndingSchema>;

export const finishJobSchema = z.strictObject({ leaseId, tokens, ending: jobEndingSchema });

export const jobPatchQuery = z.object({
  attempt: queryInteger(1, CHANGE_JOB_LIMITS.attempts).optional().describe("By default, the last."),
});

export const ENDED_JOB_STATUSES: ChangeJobStatus[] = ["published", "failed", "cancelled"];
export const hasEnded = (job: { status: ChangeJobStatus }) => ENDED_JOB_STATUSES.includes(job.status);
