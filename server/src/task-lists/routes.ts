import {
  historySchema,
  listEntriesQuery,
  relayHistorySchema,
  storedEntrySchema,
  taskProgressQuery,
  taskProgressSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { companyParams } from "../access/principal.ts";
import { getIssue, issueParams, scopeOf } from "../issues/find-issue.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import { getHistory, listEntries, listHistories, listProgress } from "./histories.ts";
import { relayHistory, removeHistory } from "./relay.ts";

const historyParams = issueParams.extend({ historyId: uuid });

export const historyRoutes: Feature = (api, services) => {
  const { db } = services;

  api.post(
    "/issues/:issue/histories",
    {
      schema: {
        summary: "Relay entries of an agent's history",
        params: issueParams,
        body: relayHistorySchema,
        response: { 200: historySchema },
      },
    },
    async ({ principal, params, body }) => relayHistory(services, principal, params.issue, body),
  );

  api.get(
    "/issues/:issue/histories",
    {
      schema: {
        summary: "List relayed histories",
        params: issueParams,
        response: { 200: z.array(historySchema) },
      },
    },
    async ({ principal, params }) => listHistories(db, scopeOf(await getIssue(db, principal, params.issue))),
  );

  api.get(
    "/issues/:issue/histories/:historyId/entries",
    {
      schema: {
        summary: "List a history's entries",
        params: historyParams,
        querystring: listEntriesQuery,
        response: { 200: z.array(storedEntrySchema) },
      },
    },
    async ({ principal, params, query }) => {
      const scope = scopeOf(await getIssue(db, principal, params.issue));
      return listEntries(db, await getHistory(db, scope, params.historyId), query);
    },
  );

  api.delete(
    "/issues/:issue/histories/:historyId",
    { schema: { summary: "Remove a history", params: historyParams, response: { 200: okSchema } } },
    async ({ principal, params }) => {
      await removeHistory(services, principal, params.issue, params.historyId);
      return OK;
    },
  );

  api.get(
    "/companies/:companyId/task-progress",
    {
      schema: {
        summary: "Count the completed tasks of many issues",
        params: companyParams,
        querystring: taskProgressQuery,
        response: { 200: z.array(taskProgressSchema) },
      },
    },
    async ({ companyId, query }) => listProgress(db, companyId, query.issueIds),
  );
};
