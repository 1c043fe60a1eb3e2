import {
  activitySchema,
  checkoutIssueSchema,
  commentSchema,
  createIssueSchema,
  issueDetailSchema,
  issueListEntrySchema,
  issueSchema,
  listActivityQuery,
  listIssuesQuery,
  threadEntrySchema,
  threadQuery,
  updateIssueSchema,
} from "@askthread/shared";
import * as z from "zod";
import { agentOf, companyParams } from "../access/principal.ts";
import { listActivity } from "../activity/activity.ts";
import { withPendingCounts } from "../cards/list-cards.ts";
import { createIssue } from "../issue-writes/create-issue.ts";
import { getIssue, issueParams } from "../issues/find-issue.ts";
import { inThread } from "../issues/in-thread.ts";
import { listIssues } from "../issues/list-issues.ts";
import type { Feature } from "../platform/api.ts";
import { updateAndComment } from "./add-comment.ts";
import { describeIssue, readThreadPage } from "./read-thread.ts";
import { checkOutIssue, releaseIssue } from "./update-issue.ts";

const issueList = { 200: z.array(issueListEntrySchema) };
const activityPage = { querystring: listActivityQuery, response: { 200: z.array(activitySchema) } };
const updatedIssueSchema = issueSchema.extend({
  changes: z.record(z.string(), z.object({ from: z.unknown(), to: z.unknown() })),
  comment: commentSchema.nullable(),
});

export const issueRoutes: Feature = (api, services) => {
  const { db, transaction } = services;
  const issuesOf = async (companyId: string, query: z.output<typeof listIssuesQuery>) =>
    withPendingCounts(db, companyId, await listIssues(db, companyId, query));

  api.post(
    "/companies/:companyId/issues",
    {
      schema: {
        summary: "Create an issue",
        params: companyParams,
        body: createIssueSchema,
        response: { 201: issueSchema, 200: issueSchema.extend({ deduplicated: z.literal(true) }) },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const { issue, created } = await transaction((tx) =>
        createIssue(services, tx, principal, companyId, body),
      );
      return created ? reply.code(201).send(issue) : { ...issue, deduplicated: true as const };
    },
  );

  api.get(
    "/companies/:companyId/issues",
    {
      schema: {
        summary: "List issues",
        params: companyParams,
        querystring: listIssuesQuery,
        response: issueList,
      },
    },
    ({ companyId, query }) => issuesOf(companyId, query),
  );

  api.get(
    "/agents/me/inbox-lite",
    {
      schema: {
        summary: "List the open issues assigned to me",
        querystring: listIssuesQuery,
        response: issueList,
      },
    },
    ({ principal, query }) => {
      const { companyId, agentId } = agentOf(principal);
      return issuesOf(companyId, {
        ...query,
        assigneeAgentId: agentId,
        status: ["todo", "in_progress", "blocked"],
      });
    },
  );

  api.get(
    "/issues/:issue",
    { schema: { summary: "Read an issue", params: issueParams, response: { 200: issueDetailSchema } } },
    async ({ principal, params }) =>
      describeIssue(db, principal, await getIssue(db, principal, params.issue)),
  );

  api.patch(
    "/issues/:issue",
    {
      schema: {
        summary: "Edit an issue",
        params: issueParams,
        body: updateIssueSchema,
        response: { 200: updatedIssueSchema },
      },
    },
    ({ principal, params, body }) =>
      inThread(services, principal, params.issue, (thread) => updateAndComment(thread, body)),
  );

  api.post(
    "/issues/:issue/checkout",
    {
      schema: {
        summary: "Take an issue and start it",
        params: issueParams,
        body: checkoutIssueSchema,
        response: { 200: issueSchema },
      },
    },
    ({ principal, params, body }) =>
      inThread(services, principal, params.issue, (thread) => checkOutIssue(thread, body)),
  );

  api.post(
    "/issues/:issue/release",
    { schema: { summary: "Give an issue up", params: issueParams, response: { 200: issueSchema } } },
    ({ principal, params }) => inThread(services, principal, params.issue, releaseIssue),
  );

  api.get(
    "/issues/:issue/thread",
    {
      schema: {
        summary: "Read a page of comments and cards",
        params: issueParams,
        querystring: threadQuery,
        response: { 200: z.array(threadEntrySchema) },
      },
    },
    async ({ principal, params, query }) =>
      readThreadPage(services, principal, await getIssue(db, principal, params.issue), query),
  );

  api.get(
    "/issues/:issue/activity",
    { schema: { summary: "Read an issue's log", params: issueParams, ...activityPage } },
    async ({ principal, params, query }) => {
      const issue = await getIssue(db, principal, params.issue);
      return listActivity(db, issue.companyId, { ...query, entityType: "issue", entityId: issue.id });
    },
  );

  api.get(
    "/companies/:companyId/activity",
    { schema: { summary: "Read the company's log", params: companyParams, ...activityPage } },
    ({ companyId, query }) => listActivity(db, companyId, query),
  );
};
