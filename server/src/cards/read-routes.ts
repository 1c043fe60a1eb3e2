import {
  inboxEntrySchema,
  inboxQuery,
  interactionSchema,
  LIST_LIMITS,
  listInteractionsQuery,
  uuid,
  waitQuery,
} from "@askthread/shared";
import * as z from "zod";
import { companyParams } from "../access/principal.ts";
import { getIssue, issueParams, scopeOf } from "../issues/find-issue.ts";
import type { Feature } from "../platform/api.ts";
import { countInbox, listInbox, listUnheard } from "./inbox.ts";
import { listCards } from "./list-cards.ts";
import { presentCards } from "./store/present.ts";
import { waitForCard } from "./wait.ts";

export const cardParams = issueParams.extend({ interactionId: uuid });

const inboxPage = { 200: z.array(inboxEntrySchema) };
const waitSchema = {
  summary: "Read a card, waiting for it to settle",
  querystring: waitQuery,
  response: { 200: interactionSchema },
};

/** Reading cards. What changes one is in `threads`. */
export const cardReadRoutes: Feature = (api, services) => {
  const { db } = services;

  api.get(
    "/interactions/:interactionId",
    { schema: { ...waitSchema, params: cardParams.omit({ issue: true }) } },
    ({ params, query }, reply) => waitForCard(services, reply, { id: params.interactionId }, query),
  );

  api.get(
    "/issues/:issue/interactions/:interactionId",
    { schema: { ...waitSchema, params: cardParams } },
    async ({ principal, params, query }, reply) => {
      const issue = await getIssue(db, principal, params.issue);
      return waitForCard(services, reply, { id: params.interactionId, issueId: issue.id }, query);
    },
  );

  api.get(
    "/issues/:issue/interactions",
    {
      schema: {
        summary: "List an issue's cards",
        params: issueParams,
        querystring: listInteractionsQuery,
        response: { 200: z.array(interactionSchema) },
      },
    },
    async ({ principal, params, query }) => {
      const issue = await getIssue(db, principal, params.issue);
      return presentCards(services, principal, await listCards(db, scopeOf(issue), query));
    },
  );

  api.get(
    "/companies/:companyId/interactions",
    {
      schema: {
        summary: "List cards across issues",
        params: companyParams,
        querystring: inboxQuery,
        response: inboxPage,
      },
    },
    async ({ principal, companyId, query }) =>
      presentCards(services, principal, await listInbox(db, principal, companyId, query)),
  );

  api.get(
    "/companies/:companyId/interactions/count",
    {
      schema: {
        summary: `Count cards across issues, up to ${LIST_LIMITS.counted}`,
        params: companyParams,
        querystring: inboxQuery,
        response: { 200: z.object({ count: z.int() }) },
      },
    },
    async ({ principal, companyId, query }) => ({
      count: await countInbox(db, principal, companyId, query),
    }),
  );

  api.get(
    "/companies/:companyId/interactions/unheard",
    {
      schema: {
        summary: "List answers that no agent has taken",
        params: companyParams,
        querystring: inboxQuery.pick({ limit: true, after: true }),
        response: inboxPage,
      },
    },
    async ({ principal, companyId, query }) =>
      presentCards(services, principal, await listUnheard(services, companyId, query)),
  );
};
