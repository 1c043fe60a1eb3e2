import type { TerminalRequest } from "@askthread/shared";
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
import type { Feature } from "../platform/api.ts";
import type { Tx } from "../platform/database/database.ts";

/** No route lists the requests: an agent's would look just like one's own. */
export const terminalRoutes: Feature = ({ route }, services) => {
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

  route("POST /auth/terminals", ({ body, ip }) => openTerminalRequest(services, { ...body, address: ip }));

  route("GET /auth/terminals/:id", ({ params }) => terminalStatus(db, params.id, clock.now()));

  route("POST /auth/end-terminal", ({ body }) =>
    transaction((tx) => endTerminal(tx, body.token, clock.now())),
  );

  route("GET /terminal-requests/:code", ({ params }) => getTerminalRequest(db, params.code, clock.now()));

  route("POST /terminal-requests/:code/confirm", ({ principal, params }) =>
    transaction(async (tx) => {
      const { request, keyId } = await confirmTerminal(services, tx, principal, params.code);
      logDecision(tx, principal, request, keyId);
      return request;
    }),
  );

  route("POST /terminal-requests/:code/decline", ({ principal, params }) =>
    transaction(async (tx) => {
      const request = await declineTerminal(services, tx, params.code);
      logDecision(tx, principal, request);
      return request;
    }),
  );
};
