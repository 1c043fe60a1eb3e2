import { tokenSchema } from "../wire/people.ts";
import {
  askForTerminalSchema,
  terminalRequestSchema,
  terminalStatusSchema,
  terminalTicketSchema,
} from "../wire/terminal.ts";
import { route } from "./route.ts";

export const terminalRoutes = {
  "POST /auth/terminals": route("askForTerminal", "public", "Ask, as a terminal, for the right to answer", {
    body: askForTerminalSchema,
    reply: terminalTicketSchema,
    statuses: [201],
  }),
  "GET /auth/terminals/:id": route(
    "getTerminalStatus",
    "public",
    "Read whether a terminal's request has been decided",
    { reply: terminalStatusSchema },
  ),
  "POST /auth/end-terminal": route(
    "endTerminal",
    "public",
    "Withdraw a terminal's request, or give up its key",
    { body: tokenSchema },
  ),
  "GET /terminal-requests/:code": route(
    "getTerminalRequest",
    "newAnswerer",
    "Read what a terminal asks for",
    { reply: terminalRequestSchema },
  ),
  "POST /terminal-requests/:code/confirm": route(
    "confirmTerminal",
    "newAnswerer",
    "Let a terminal answer as me",
    { reply: terminalRequestSchema },
  ),
  "POST /terminal-requests/:code/decline": route("declineTerminal", "newAnswerer", "Turn a terminal away", {
    reply: terminalRequestSchema,
  }),
};
