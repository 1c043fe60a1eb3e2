import {
  cardLineageSchema,
  commentEffectSchema,
  connectLineSchema,
  interactionSchema,
  isEndedByCommentOf,
  LOCALES,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { companyIdsOf, companyParams } from "../access/principal.ts";
import { getCard, pendingCardsOn } from "../cards/store/rows.ts";
import { getIssue, issueParams, scopeOf } from "../issues/find-issue.ts";
import type { Feature } from "../platform/api.ts";
import { connectLinesFor } from "./connect-lines.ts";
import { lineageOfCard } from "./lineage.ts";
import { askSampleCard } from "./try-it.ts";

/** What only the board needs. */
export const boardRoutes: Feature = (api, services) => {
  const { db } = services;

  api.get(
    "/interactions/:interactionId/lineage",
    {
      schema: {
        summary: "Find a bound card's successor, and the revision that you last decided on",
        params: z.object({ interactionId: uuid }),
        response: { 200: cardLineageSchema },
      },
    },
    async ({ principal, params }) =>
      lineageOfCard(
        db,
        await getCard(db, { companyIds: companyIdsOf(principal) }, params.interactionId),
        principal.id,
      ),
  );

  api.get(
    "/issues/:issue/comment-effect",
    {
      schema: {
        summary: "Count the cards that my comment would supersede",
        params: issueParams,
        response: { 200: commentEffectSchema },
      },
    },
    async ({ principal, params }) => {
      const issue = await getIssue(db, principal, params.issue);
      const pending = await pendingCardsOn(db, scopeOf(issue));
      return { supersedes: pending.filter((card) => isEndedByCommentOf(card, principal, issue)).length };
    },
  );

  api.get(
    "/companies/:companyId/connect-lines",
    {
      schema: {
        summary: "List shell lines that connect an agent on the server's machine",
        params: companyParams,
        response: { 200: z.array(connectLineSchema) },
      },
    },
    ({ companyId }) => connectLinesFor(services, companyId),
  );

  api.post(
    "/companies/:companyId/try-it",
    {
      schema: {
        summary: "Have the company's first agent ask a sample card",
        params: companyParams,
        body: z.object({ locale: z.enum(LOCALES).default("en") }),
        response: { 201: interactionSchema },
      },
    },
    async ({ companyId, body }, reply) => {
      const card = await askSampleCard(services, companyId, body.locale);
      return reply.code(201).send(card);
    },
  );
};
