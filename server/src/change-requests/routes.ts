import {
  changeJobSchema,
  changeRequestListEntrySchema,
  changeRequestSchema,
  clarifierReportSchema,
  confirmChangeRequestSchema,
  createChangeRequestSchema,
  editChangeRequestSchema,
  listChangeRequestsQuery,
  startJobSchema,
  uuid,
  waiveQuestionSchema,
} from "@askthread/shared";
import * as z from "zod";
import { companyIdsOf, companyParams, type Principal } from "../access/principal.ts";
import { scopeOf } from "../issues/find-issue.ts";
import type { Feature } from "../platform/api.ts";
import { confirmRequest } from "./confirm-request.ts";
import { createRequest } from "./create-request.ts";
import { editRequest, saveClarifierReport } from "./edit-request.ts";
import { startJob } from "./jobs/start-job.ts";
import { describeRequest, listRequests } from "./read-requests.ts";
import { inRequest, type RequestThread } from "./request-thread.ts";
import { askAgain, waiveQuestion } from "./settle-questions.ts";
import { locateRequest } from "./state.ts";

const params = z.object({ id: uuid });
const response = { 200: changeRequestSchema };

export const changeRequestRoutes: Feature = (api, services) => {
  const { db } = services;

  /** Makes one change, and replies with the request as it stands afterwards. */
  async function change(principal: Principal, id: string, work: (thread: RequestThread) => Promise<void>) {
    const scope = await inRequest(services, principal, id, async (thread) => {
      await work(thread);
      return scopeOf(thread.issue);
    });
    return describeRequest(services, principal, scope);
  }

  api.post(
    "/companies/:companyId/change-requests",
    {
      schema: {
        summary: "Request a change",
        params: companyParams,
        body: createChangeRequestSchema,
        response: { 201: changeRequestSchema },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const scope = await createRequest(services, principal, companyId, body);
      return reply.code(201).send(await describeRequest(services, principal, scope));
    },
  );

  api.get(
    "/companies/:companyId/change-requests",
    {
      schema: {
        summary: "List change requests",
        params: companyParams,
        querystring: listChangeRequestsQuery,
        response: { 200: z.array(changeRequestListEntrySchema) },
      },
    },
    ({ principal, companyId, query }) => listRequests(db, companyId, principal, query),
  );

  api.get(
    "/change-requests/:id",
    { schema: { summary: "Read a change request", params, response } },
    async ({ principal, params }) =>
      describeRequest(services, principal, await locateRequest(db, companyIdsOf(principal), params.id)),
  );

  api.patch(
    "/change-requests/:id",
    { schema: { summary: "Edit the requirements", params, body: editChangeRequestSchema, response } },
    ({ principal, params, body }) => change(principal, params.id, (thread) => editRequest(thread, body)),
  );

  api.post(
    "/change-requests/:id/waive",
    { schema: { summary: "Drop a question", params, body: waiveQuestionSchema, response } },
    ({ principal, params, body }) =>
      change(principal, params.id, (thread) => waiveQuestion(thread, body.questionId)),
  );

  api.post(
    "/change-requests/:id/ask-again",
    { schema: { summary: "Ask again the open questions that have no pending card", params, response } },
    ({ principal, params }) => change(principal, params.id, askAgain),
  );

  api.post(
    "/change-requests/:id/confirm",
    { schema: { summary: "Confirm the requirements", params, body: confirmChangeRequestSchema, response } },
    ({ principal, params, body }) => change(principal, params.id, (thread) => confirmRequest(thread, body)),
  );

  api.post(
    "/change-requests/:id/jobs",
    {
      schema: {
        summary: "Start the confirmed version's job",
        params,
        body: startJobSchema,
        response: { 200: changeJobSchema, 201: changeJobSchema },
      },
    },
    async ({ principal, params, body }, reply) => {
      const { job, created } = await inRequest(services, principal, params.id, (thread) =>
        startJob(thread, body.version),
      );
      return reply.code(created ? 201 : 200).send(job);
    },
  );

  api.put(
    "/change-requests/:id/clarifier",
    {
      schema: {
        summary: "Say how the clarifier's work is going",
        params,
        body: clarifierReportSchema,
        response: { 200: clarifierReportSchema },
      },
    },
    ({ principal, params, body }) =>
      inRequest(services, principal, params.id, (thread) => saveClarifierReport(thread, body)),
  );
};
