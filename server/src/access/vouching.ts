// An owner who makes a sign-in link for a member could open it. So that sign-in, and every credential that is made
// with it, names the owner as a voucher: it works only in companies that the owner owns, while they own them.
import { Refusal } from "@askthread/shared";
import { inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "../platform/database/database.ts";
import { placeholder } from "../platform/database/statements.ts";
import type { Principal } from "./principal.ts";
import { credentials, memberships, users } from "./tables.ts";

/**
 * For a query of `credentials` and `memberships`, prepared with `now`: whether the credential works in the
 * membership's company. It pauses with a voucher's own access, or they could go on as someone else.
 */
export const isVouchedFor: SQL = sql`(${credentials.vouchers} is null or ${credentials.vouchers} <@ array(
  select owners.user_id from memberships owners join users people on people.id = owners.user_id
  where owners.company_id = ${memberships.companyId} and owners.role = 'owner' and owners.removed_at is null
    and (people.confirmed_until is null or people.confirmed_until > ${placeholder("now")})))`;

type Origin = { name: string; vouchers?: string[] };

async function linkFrom(db: Db, vouchers: string[]): Promise<string> {
  const owners = await db
    .select({ name: users.name })
    .from(users)
    .where(inArray(users.id, vouchers))
    .orderBy(users.name);
  return `sign-in link from ${owners.map(({ name }) => name).join(" and ")}`;
}

/** For the link that `owner` makes for someone else. */
export async function vouchedBy(db: Db, owner: Principal): Promise<Origin> {
  const vouchers = [...new Set([...(owner.vouchers ?? []), owner.id])];
  return { name: await linkFrom(db, vouchers), vouchers };
}

/** For a credential that someone makes for themselves. It reaches no further than the one that made it. */
export const madeWith = async (db: Db, { vouchers }: Principal, name: string): Promise<Origin> =>
  vouchers ? { name: `${name}, after a ${await linkFrom(db, vouchers)}`, vouchers } : { name };

/** For what would reach beyond the vouchers' companies, or outlast them. `what` completes "It can't". */
export function refuseIfVouched({ vouchers }: Principal, what: string): void {
  if (!vouchers) return;
  throw new Refusal(
    "forbidden",
    `This sign-in comes from an owner's link, so it can't ${what}. Sign in with a link from \`askthread login --person NAME\`, which whoever runs the server can get you.`,
    { reason: "vouched" },
  );
}
