import * as z from "zod";
import { isoTime, requiredText, uuid } from "../fields.ts";

export const TERMINAL_REQUEST_MINUTES = 10;
export const TERMINAL_KEY_HOURS = 12;

/** What a terminal says of itself. Nothing checks it. */
export const askForTerminalSchema = z.object({ command: requiredText(60), machine: requiredText(60) });

export const terminalTicketSchema = z.object({
  id: uuid,
  token: z.string().describe("Good for nothing until a person confirms. Then it is a key of theirs."),
  code: z.string(),
  url: z.string().describe("The page on which to confirm."),
  expiresAt: isoTime,
});
export type TerminalTicket = z.output<typeof terminalTicketSchema>;

export const terminalStatusSchema = z.object({ status: z.enum(["pending", "confirmed", "declined"]) });
export type TerminalStatus = z.output<typeof terminalStatusSchema>;

export const terminalRequestSchema = askForTerminalSchema.extend({
  ...terminalStatusSchema.shape,
  code: z.string(),
  address: z.string().describe("Where the request came from."),
  createdAt: isoTime,
  expiresAt: isoTime,
});
export type TerminalRequest = z.output<typeof terminalRequestSchema>;
