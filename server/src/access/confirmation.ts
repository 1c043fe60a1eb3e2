// Someone with an account at the single sign-on provider has access only for as long as they are confirmed.
// The time is the person's and not a credential's, so nothing that they make with a sign-in can outlast it.
import { Refusal } from "@askthread/shared";
import { and, eq, gt, isNull, or, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { DAY } from "../platform/clock.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { hasRow } from "../platform/database/statements.ts";
import { CHANNELS } from "../platform/signals.ts";
import { users } from "./tables.ts";

export const CONFIRMATION_MS = DAY;

/** For a query that has `users`. */
export const isConfirmed = (now: string): SQL<boolean> =>
  sql`${or(isNull(users.confirmedUntil), gt(users.confirmedUntil, now))}`;

/** For a row that names a person. */
export const namesConfirmedPerson = (userId: PgColumn, now: string): SQL =>
  hasRow(users, eq(users.id, userId), isConfirmed(now));

export const personIsConfirmed = async (db: Db, userId: string, now: string): Promise<boolean> =>
  (await db.$count(users, and(eq(users.id, userId), isConfirmed(now)))) > 0;

/** With null, nobody has to confirm them any more. */
export async function confirmUntil(tx: Tx, userId: string, confirmedUntil: string | null): Promise<void> {
  await tx.update(users).set({ confirmedUntil }).where(eq(users.id, userId));
  tx.signal(CHANNELS.accessOf(userId));
}

export const unconfirmed = (): Refusal =>
  new Refusal(
    "unauthorized",
    "Your single sign-on provider has to confirm you again. Sign in on the board, with it or with a link from an owner or `askthread login`. Your keys then work again.",
    { reason: "unconfirmed" },
  );
