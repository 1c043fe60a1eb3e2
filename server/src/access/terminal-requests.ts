// How a terminal gets the right to answer. It is handed its token first, so no reply that is lost can hold a key.
import { randomInt } from "node:crypto";
import {
  Refusal,
  TERMINAL_KEY_HOURS,
  TERMINAL_REQUEST_MINUTES,
  type TerminalRequest,
  type TerminalStatus,
  type TerminalTicket,
  terminalRequestSchema,
} from "@askthread/shared";
import { and, eq, gt, isNull, lte, type SQL } from "drizzle-orm";
import { HOUR, MINUTE } from "../platform/clock.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import { fieldsOf } from "../platform/fields.ts";
import type { Services } from "../platform/services.ts";
import { revokeKey, storeKey } from "./keys.ts";
import type { Principal } from "./principal.ts";
import { credentials, terminalRequests } from "./tables.ts";
import { hashToken, newToken } from "./tokens.ts";
import { madeWith } from "./vouching.ts";

const OPEN_PER_ADDRESS = 50;
const OPEN_PER_SERVER = 5000;

/** Without vowels, a code spells no word. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const fourLetters = () => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");

type Row = typeof terminalRequests.$inferSelect;

async function checkRoom(db: Db, address: string): Promise<void> {
  const isOpen = eq(terminalRequests.status, "pending");
  const isFull =
    (await db.$count(terminalRequests, and(isOpen, eq(terminalRequests.address, address)))) >=
      OPEN_PER_ADDRESS || (await db.$count(terminalRequests, isOpen)) >= OPEN_PER_SERVER;
  if (!isFull) return;
  throw new Refusal(
    "unprocessable",
    `Too many terminals wait for a confirmation. Try again in ${TERMINAL_REQUEST_MINUTES} minutes, or answer on the board.`,
  );
}

export async function openTerminalRequest(
  { db, clock, config }: Services,
  asker: Pick<Row, "command" | "machine" | "address">,
): Promise<TerminalTicket> {
  await db.delete(terminalRequests).where(lte(terminalRequests.expiresAt, clock.now()));
  await checkRoom(db, asker.address);
  const token = newToken("user");
  const values = {
    ...asker,
    code: `${fourLetters()}-${fourLetters()}`,
    tokenHash: hashToken(token),
    status: "pending" as const,
    createdAt: clock.now(),
    expiresAt: clock.fromNow(TERMINAL_REQUEST_MINUTES * MINUTE),
  };
  const { id, code, expiresAt } = onlyRow(await db.insert(terminalRequests).values(values).returning());
  return { id, token, code, url: `${config.publicUrl}/terminal/${code}`, expiresAt };
}

const selectRequest = (db: Db, which: SQL, now: string) =>
  db
    .select()
    .from(terminalRequests)
    .where(and(which, gt(terminalRequests.expiresAt, now)));

const withCode = (code: string) => eq(terminalRequests.code, code);

function found([row]: Row[]): Row {
  if (row) return row;
  throw new Refusal(
    "not_found",
    "This request has expired, or its terminal has stopped waiting. Ask again from there.",
    { reason: "terminal_gone" },
  );
}

const present = (row: Row): TerminalRequest => fieldsOf(terminalRequestSchema, row);

export const terminalStatus = async (db: Db, id: string, now: string): Promise<TerminalStatus> => ({
  status: found(await selectRequest(db, eq(terminalRequests.id, id), now)).status,
});

export const getTerminalRequest = async (db: Db, code: string, now: string): Promise<TerminalRequest> =>
  present(found(await selectRequest(db, withCode(code), now)));

async function settle({ clock }: Services, tx: Tx, code: string, status: Row["status"]): Promise<Row> {
  const request = found(await selectRequest(tx, withCode(code), clock.now()).for("update"));
  if (request.status !== "pending") {
    throw new Refusal(
      "conflict",
      `This request has been ${request.status} already. For another, ask again from the terminal.`,
      { reason: "terminal_decided" },
    );
  }
  // A decision in its last second must still reach the terminal.
  const change = { status, expiresAt: clock.fromNow(TERMINAL_REQUEST_MINUTES * MINUTE) };
  await tx.update(terminalRequests).set(change).where(withCode(code));
  return { ...request, ...change };
}

export const declineTerminal = async (services: Services, tx: Tx, code: string): Promise<TerminalRequest> =>
  present(await settle(services, tx, code, "declined"));

export async function confirmTerminal(
  services: Services,
  tx: Tx,
  person: Principal,
  code: string,
): Promise<{ request: TerminalRequest; keyId: string }> {
  const { clock } = services;
  const request = await settle(services, tx, code, "confirmed");
  const details = {
    ...(await madeWith(tx, person, `${request.command} on ${request.machine}`)),
    tokenHash: request.tokenHash,
    scope: "terminal" as const,
    createdByUserId: person.id,
    expiresAt: clock.fromNow(TERMINAL_KEY_HOURS * HOUR),
  };
  return { request: present(request), keyId: (await storeKey(tx, person, details, clock.now())).id };
}

/** Withdraws the request or, if it was confirmed, revokes the key. */
export async function endTerminal(tx: Tx, token: string, now: string): Promise<void> {
  const tokenHash = hashToken(token);
  // This waits for a confirmation that is under way, so the next statement sees its key.
  await tx.delete(terminalRequests).where(eq(terminalRequests.tokenHash, tokenHash));
  const [key] = await tx
    .select({ id: credentials.id, userId: credentials.userId })
    .from(credentials)
    .where(
      and(
        eq(credentials.tokenHash, tokenHash),
        eq(credentials.scope, "terminal"),
        isNull(credentials.revokedAt),
      ),
    );
  if (key?.userId) await revokeKey(tx, { type: "user", id: key.userId }, key.id, now);
}
