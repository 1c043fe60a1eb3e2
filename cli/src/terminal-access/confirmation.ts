import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { AskthreadError, type Client } from "@askthread/client";
import type { TerminalTicket } from "@askthread/shared";

const POLL_MS = 500;
const PARTING_MS = 2000;
const LONGEST_NAME = 60;

/** `client` needs no key. A request whose reply is lost is never confirmed, since nobody saw its code. */
export const requestTicket = (client: Client, command: string): Promise<TerminalTicket> =>
  client.call("POST /auth/terminals", {
    body: { command, machine: hostname().slice(0, LONGEST_NAME) || "unnamed" },
    retry: true,
  });

/** Waits through outages. It throws unless someone confirms. */
export async function awaitConfirmation(
  client: Client,
  { id }: TerminalTicket,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    try {
      await sleep(POLL_MS, undefined, { signal });
      const { status } = await client.call("GET /auth/terminals/:id", { id, signal });
      if (status === "confirmed") return;
      if (status === "declined") throw new Error("This terminal was declined on the board.");
    } catch (error) {
      if (signal.aborted) throw new Error("This terminal wasn't confirmed.");
      if (!(error instanceof AskthreadError)) throw error;
      if (error.code === "not_found") throw new Error("This terminal wasn't confirmed in time.");
      if (!error.temporary) throw error;
    }
  }
}

/** If the server is away, the token expires there, and nothing holds it meanwhile. */
export async function giveUp(client: Client, { token }: TerminalTicket): Promise<void> {
  const options = { body: { token }, retry: true, signal: AbortSignal.timeout(PARTING_MS) };
  await client.call("POST /auth/end-terminal", options).catch(() => {});
}
