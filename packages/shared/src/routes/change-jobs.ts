import * as z from "zod";
import {
  changeJobDetailSchema,
  claimJobSchema,
  finishJobSchema,
  jobAssignmentSchema,
  jobAttemptSchema,
  jobPatchQuery,
  jobProgressReplySchema,
  jobProgressSchema,
} from "../wire/change-job-progress.ts";
import { onlyKeySchema } from "../wire/idempotency.ts";
import { route } from "./route.ts";

export const changeJobRoutes = {
  "GET /change-jobs/:jobId": route("getJob", "read", "Read a change job", { reply: changeJobDetailSchema }),
  "GET /change-jobs/:jobId/patch": route("downloadPatch", "read", "Download the patch of a job's attempt", {
    query: jobPatchQuery,
    media: ["text/x-diff"],
  }),
  "POST /change-jobs/:jobId/cancel": route("cancelJob", "write", "Stop a job from being published", {
    reply: changeJobDetailSchema,
  }),
  "POST /change-jobs/:jobId/retry": route(
    "retryJob",
    "writeAsPerson",
    "Try a failed or cancelled job again",
    { body: onlyKeySchema, reply: changeJobDetailSchema },
  ),
  "POST /companies/:companyId/change-jobs/claim": route(
    "claimJob",
    "runJobs",
    "Lease the oldest waiting change job to a runner",
    { body: claimJobSchema, reply: z.object({ assignment: jobAssignmentSchema.nullable() }) },
  ),
  "POST /change-jobs/:jobId/progress": route(
    "reportJobProgress",
    "runJobs",
    "Renew a job's lease, and say which step it is at",
    { body: jobProgressSchema, reply: jobProgressReplySchema },
  ),
  "POST /change-jobs/:jobId/attempts": route("recordJobAttempt", "runJobs", "Record an attempt at a job", {
    body: jobAttemptSchema,
  }),
  "POST /change-jobs/:jobId/finish": route("finishJob", "runJobs", "End a runner's lease on a job", {
    body: finishJobSchema,
  }),
};
