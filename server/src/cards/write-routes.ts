import {
  ANSWER_ACTIONS,
  DISMISSALS,
  dismissCardSchema,
  interactionSchema,
  jobAskSchema,
  leaveCardSchema,
  useCardSchema,
} from "@askthread/shared";
import * as z from "zod";
import { companyParams } from "../access/principal.ts";
import { issueParams } from "../issues/find-issue.ts";
import { inThread } from "../issues/in-thread.ts";
import type { Feature } from "../platform/api.ts";
import { answerOnIssue, dismiss, useAnswer } from "./answer.ts";
import { askOnIssue, askOnNewIssue } from "./ask.ts";
import { collectResult, leaveCard } from "./collect.ts";
import { cardParams } from "./read-routes.ts";
import { revealCard } from "./reveal.ts";

const CARD = "/issues/:issue/interactions/:interactionId";
const asking = { body: jobAskSchema, response: { 201: interactionSchema } };
const onCard = { params: cardParams, response: { 200: interactionSchema } };
const answerBody = z
  .looseObject({})
  .describe("The fields that the card's kind takes for this action, and an optional `note`.");

export const cardRoutes: Feature = (api, services) => {
  api.post(
    "/issues/:issue/interactions",
    { schema: { summary: "Ask a card", params: issueParams, ...asking } },
    async ({ principal, params, body }, reply) =>
      reply.code(201).send(await askOnIssue(services, principal, params.issue, body)),
  );

  api.post(
    "/companies/:companyId/interactions",
    { schema: { summary: "Ask a card on a new issue of its own", params: companyParams, ...asking } },
    async ({ principal, companyId, body }, reply) =>
      reply.code(201).send(await askOnNewIssue(services, principal, companyId, body)),
  );

  for (const action of ANSWER_ACTIONS) {
    api.post(
      `${CARD}/${action}`,
      { schema: { summary: `Answer a card: ${action}`, ...onCard, body: answerBody } },
      ({ principal, params, body }) =>
        answerOnIssue(services, principal, params.issue, params.interactionId, action, body),
    );
  }

  for (const how of DISMISSALS) {
    api.post(
      `${CARD}/${how}`,
      { schema: { summary: `End a card without an answer: ${how}`, ...onCard, body: dismissCardSchema } },
      ({ principal, params, body }) =>
        inThread(services, principal, params.issue, (thread) =>
          dismiss(thread, params.interactionId, how, body.reason),
        ),
    );
  }

  api.post(
    `${CARD}/reveal`,
    { schema: { summary: "Read a masked card with its secrets, which is logged", ...onCard } },
    ({ principal, params }) =>
      inThread(services, principal, params.issue, (thread) => revealCard(thread, params.interactionId)),
  );

  api.post(
    `${CARD}/use`,
    {
      schema: {
        summary: "Spend a card's answer, so that one job acts on it",
        ...onCard,
        body: useCardSchema,
      },
    },
    ({ principal, params, body }) =>
      inThread(services, principal, params.issue, (thread) =>
        useAnswer(thread, params.interactionId, body.useKey),
      ),
  );

  api.post(
    `${CARD}/leave`,
    {
      schema: {
        summary: "Withdraw a card, unless another job waits for it",
        ...onCard,
        body: leaveCardSchema,
      },
    },
    ({ principal, params, body }) =>
      inThread(services, principal, params.issue, (thread) => leaveCard(thread, params.interactionId, body)),
  );

  api.post(
    `${CARD}/ack`,
    { schema: { summary: "Say that a settled card's result has been collected", ...onCard } },
    ({ principal, params }) =>
      inThread(services, principal, params.issue, (thread) => collectResult(thread, params.interactionId)),
  );
};
