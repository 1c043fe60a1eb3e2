import * as z from "zod";
import { requiredText, slug, uuid, waitSeconds } from "../fields.ts";
import { JOB_LIMITS } from "../limits.ts";

export const jobId = requiredText(JOB_LIMITS.id);

/** One conversation, one `ask` process or one client call: what an answer releases. */
export const jobSchema = z.object({
  id: z.string(),
  program: z.string().nullable().describe("The coding agent that can resume this conversation by its `id`."),
  folder: z.string().nullable().describe("Where that conversation ran."),
});
export type Job = z.output<typeof jobSchema>;

export const jobInputSchema = z.strictObject({
  id: jobId,
  program: slug.nullish(),
  folder: z.string().min(1).max(JOB_LIMITS.folder).nullish(),
});
export type JobInput = z.output<typeof jobInputSchema>;

export const decisionKey = requiredText(JOB_LIMITS.key);

/** What an ask over HTTP may say of who is asking, and of when it is a repeat. */
export const jobFieldsSchema = z.strictObject({
  job: jobInputSchema.nullish(),
  decisionKey: decisionKey
    .nullish()
    .describe("Returns your pending or answered card with this key, for this revision of its target."),
  mergeRepeat: z
    .enum(["in_job", "if_unattended"])
    .nullish()
    .describe(
      "Returns your pending card that asks the same: this job's, or one asked this way that no job waits for.",
    ),
  willWait: z
    .boolean()
    .optional()
    .describe("The job counts as waiting from the moment that the card exists."),
});
export type JobFields = z.output<typeof jobFieldsSchema>;

export const waitQuery = z.object({
  wait: waitSeconds,
  job: jobId.optional().describe("The job that waits."),
  until: z
    .enum(["settled", "question"])
    .default("settled")
    .describe("With `question`, a comment that the asker has yet to acknowledge ends the wait too."),
  linger: waitSeconds.describe("The job may take this long before it waits again."),
});

export const holdSchema = z.strictObject({
  job: jobId,
  interactionId: uuid.optional().describe("A card whose wakes are held too, whichever job asked it."),
  wait: waitSeconds,
});
export type Hold = z.input<typeof holdSchema>;

export const useCardSchema = z.strictObject({
  useKey: requiredText(JOB_LIMITS.key).describe("The first key wins, and may be sent again."),
});
