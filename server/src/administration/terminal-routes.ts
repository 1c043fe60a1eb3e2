import {
  askForTerminalSchema,
  requiredText,
  type TerminalRequest,
  terminalRequestSchema,
  terminalStatusSchema,
  terminalTicketSchema,
  tokenSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { companyIdsOf, type Principal } from "../access/principal.ts";
import {
  confirmTerminal,
  declineTerminal,
  endTerminal,
  getTerminalRequest,
  openTerminalRequest,
  terminalStatus,
} from "../access/terminal-requests.ts";
import { administrationIn } from "../activity/administer.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import type { Tx } from "../platform/database/database.ts";

const byCode = {
  params: z.object({ code: requiredText(64).toUpperCase().describe("The code that the terminal shows.") }),
  response: { 200: terminalRequestSchema },
};

/** No route lists the requests: an agent's would look just like one's own. */
export const terminalRoutes: Feature = (api, services) => {
  const { db, transaction, clock } = services;

  function logDecision(
    tx: Tx,
    person: Principal,
    { status, command, machine }: TerminalRequest,
    keyId?: string,
  ) {
    for (const companyId of companyIdsOf(person)) {
      const { log } = administrationIn(tx, person, companyId, clock.now());
      log(`member.terminal_${status}`, person.id, { command, machine, keyId });
    }
  }

  api.post(
    "/auth/terminals",
    {
      schema: {
        summary: "Ask, as a terminal, for the right to answer",
        body: askForTerminalSchema,
        response: { 201: terminalTicketSchema },
      },
    },
    async ({ body, ip }, reply) =>
      reply.code(201).send(await openTerminalRequest(services, { ...body, address: ip })),
  );

  api.get(
    "/auth/terminals/:id",
    {
      schema: {
        summary: "Read whether a terminal's request has been decided",
        params: z.object({ id: uuid }),
        response: { 200: terminalStatusSchema },
      },
    },
    ({ params }) => terminalStatus(db, params.id, clock.now()),
  );

  api.post(
    "/auth/end-terminal",
    {
      schema: {
        summary: "Withdraw a terminal's request, or give up its key",
        body: tokenSchema,
        response: { 200: okSchema },
      },
    },
    async ({ body }) => {
      await transaction((tx) => endTerminal(tx, body.token, clock.now()));
      return OK;
    },
  );

  api.get(
    "/terminal-requests/:code",
    { schema: { summary: "Read what a terminal asks for", ...byCode } },
    ({ params }) => getTerminalRequest(db, params.code, clock.now()),
  );

  api.post(
    "/terminal-requests/:code/confirm",
    { schema: { summary: "Let a terminal answer as me", ...byCode } },
    ({ principal, params }) =>
      transaction(async (tx) => {
        const { request, keyId } = await confirmTerminal(services, tx, principal, params.code);
        logDecision(tx, principal, request, keyId);
        return request;
      }),
  );

  api.post(
    "/terminal-requests/:code/decline",
    { schema: { summary: "Turn a terminal away", ...byCode } },
    ({ principal, params }) =>
      transaction(async (tx) => {
        const request = await declineTerminal(services, tx, params.code);
        logDecision(tx, principal, request);
        return request;
      }),
  );
};
