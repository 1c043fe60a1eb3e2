import {
  changeJobDetailSchema,
  claimJobSchema,
  finishJobSchema,
  hasEnded,
  jobAssignmentSchema,
  jobAttemptSchema,
  jobPatchQuery,
  jobProgressReplySchema,
  jobProgressSchema,
  Refusal,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { companyIdsOf, companyParams } from "../../access/principal.ts";
import { operatorsCompany } from "../../companies/companies.ts";
import { type Feature, OK, okSchema } from "../../platform/api.ts";
import { SECOND } from "../../platform/clock.ts";
import { patchOf, recordAttempt } from "./attempts.ts";
import { claimJob } from "./claim.ts";
import { getJob, inJob } from "./job.ts";
import { enterStep, finishJob, renewLease } from "./report.ts";
import { sharedRunnerKey } from "./runner-key.ts";
import { presentJob, presentLocked, retryJob } from "./standing.ts";
import { checkMayStop, stopJob } from "./stop.ts";
import { sweepJobs } from "./sweep.ts";

const JOB = "/change-jobs/:jobId";
const params = z.object({ jobId: uuid });
const givesJob = { params, response: { 200: changeJobDetailSchema } };

export const changeJobRoutes: Feature = (api, services) => {
  const { db } = services;
  services.chores.every(2 * SECOND, "move change jobs on", () => sweepJobs(services));

  api.get(JOB, { schema: { summary: "Read a change job", ...givesJob } }, async ({ principal, params }) =>
    presentJob(services, principal, await getJob(db, companyIdsOf(principal), params.jobId)),
  );

  api.get(
    `${JOB}/patch`,
    { schema: { summary: "Download the patch of a job's attempt", params, querystring: jobPatchQuery } },
    async ({ principal, params, query }, reply) => {
      const job = await getJob(db, companyIdsOf(principal), params.jobId);
      const patch = Buffer.from(await patchOf(db, job, query.attempt), "base64");
      const disposition = `attachment; filename="change-${job.id.slice(0, 8)}.patch"`;
      return reply.type("text/x-diff").header("content-disposition", disposition).send(patch);
    },
  );

  api.post(
    `${JOB}/cancel`,
    { schema: { summary: "Stop a job from being published", ...givesJob } },
    ({ principal, params }) =>
      inJob(services, principal, params.jobId, async (locked) => {
        const { status } = locked.job;
        if (hasEnded(locked.job) && status !== "cancelled") {
          throw new Refusal("conflict", `The job has already ended as ${status}, so it can't be cancelled.`);
        }
        checkMayStop(locked, "cancel this job");
        await stopJob(locked, "cancelled");
        return presentLocked(locked);
      }),
  );

  api.post(
    `${JOB}/retry`,
    { schema: { summary: "Try a failed or cancelled job again", ...givesJob } },
    ({ principal, params }) => inJob(services, principal, params.jobId, retryJob),
  );

  api.post(
    "/operator/companies/:companyId/runner-key",
    {
      schema: {
        summary: "Get the key that runners on the server's machine share",
        params: companyParams,
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async ({ params }) => ({
      token: await sharedRunnerKey(services, await operatorsCompany(db, params.companyId)),
    }),
  );

  api.post(
    "/companies/:companyId/change-jobs/claim",
    {
      schema: {
        summary: "Lease the oldest waiting change job to a runner",
        params: companyParams,
        body: claimJobSchema,
        response: { 200: z.object({ assignment: jobAssignmentSchema.nullable() }) },
      },
    },
    async ({ principal, companyId, body }) => ({
      assignment: await claimJob(services, principal, companyId, body),
    }),
  );

  api.post(
    `${JOB}/progress`,
    {
      schema: {
        summary: "Renew a job's lease, and say which step it is at",
        params,
        body: jobProgressSchema,
        response: { 200: jobProgressReplySchema },
      },
    },
    ({ principal, params, body }) =>
      inJob(services, principal, params.jobId, async (locked) => {
        await renewLease(locked, body);
        if (body.step) await enterStep(locked, body.step);
        return { stopReason: locked.job.stopReason };
      }),
  );

  api.post(
    `${JOB}/attempts`,
    {
      schema: {
        summary: "Record an attempt at a job",
        params,
        body: jobAttemptSchema,
        response: { 200: okSchema },
      },
    },
    ({ principal, params, body: { leaseId, ...attempt } }) =>
      inJob(services, principal, params.jobId, async (locked) => {
        await renewLease(locked, { leaseId });
        await recordAttempt(locked, attempt);
        return OK;
      }),
  );

  api.post(
    `${JOB}/finish`,
    {
      schema: {
        summary: "End a runner's lease on a job",
        params,
        body: finishJobSchema,
        response: { 200: okSchema },
      },
    },
    ({ principal, params, body }) =>
      inJob(services, principal, params.jobId, async (locked) => {
        await renewLease(locked, body);
        await finishJob(locked, body.ending);
        return OK;
      }),
  );
};
