import {
  type Invite,
  type InvitePreview,
  inviteSchema,
  type MemberRole,
  type OneTimeLink,
  Refusal,
} from "@askthread/shared";
import { and, asc, eq, gt } from "drizzle-orm";
import { namesConfirmedPerson } from "../access/confirmation.ts";
import { invites } from "../access/tables.ts";
import { hashToken, newToken } from "../access/tokens.ts";
import { companies } from "../companies/tables.ts";
import { DAY } from "../platform/clock.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import { fieldsOf } from "../platform/fields.ts";
import { refuseIfFull } from "../platform/refuse-if-full.ts";
import type { Services } from "../platform/services.ts";
import { announce } from "../platform/signals.ts";
import { joinCompany } from "./members.ts";

const LIFETIME_MS = 7 * DAY;
const OPEN_INVITES_PER_COMPANY = 1000;

const inviteColumns = fieldsOf(inviteSchema, invites);
const openIn = (companyId: string, now: string) =>
  and(eq(invites.companyId, companyId), gt(invites.expiresAt, now));

const inviteUrl = ({ config }: Services, token: string) => `${config.publicUrl}/invite#${token}`;

export async function createInvite(
  services: Services,
  tx: Tx,
  invite: { companyId: string; role: MemberRole; createdByUserId: string },
  bits?: Buffer,
): Promise<Invite & OneTimeLink> {
  const { clock } = services;
  const count = await tx.$count(invites, openIn(invite.companyId, clock.now()));
  refuseIfFull(
    count,
    OPEN_INVITES_PER_COMPANY,
    "A company",
    "open invitations",
    "Revoke some.",
    "too_many_invitations",
  );
  const token = newToken("invite", bits);
  const values = {
    ...invite,
    tokenHash: hashToken(token),
    createdAt: clock.now(),
    expiresAt: clock.fromNow(LIFETIME_MS),
  };
  const row = onlyRow(await tx.insert(invites).values(values).returning(inviteColumns));
  announce(tx, invite.companyId, { scope: "members" });
  return { ...row, url: inviteUrl(services, token) };
}

/** The invitation that was made with these bits, unless it has been used or revoked. */
export async function findInvite(services: Services, db: Db, bits: Buffer) {
  const token = newToken("invite", bits);
  const [row] = await db
    .select(inviteColumns)
    .from(invites)
    .where(eq(invites.tokenHash, hashToken(token)));
  return row && { ...row, url: inviteUrl(services, token) };
}

export const listInvites = (db: Db, companyId: string, now: string): Promise<Invite[]> =>
  db.select(inviteColumns).from(invites).where(openIn(companyId, now)).orderBy(asc(invites.createdAt));

export async function revokeInvite(tx: Tx, companyId: string, id: string): Promise<void> {
  const revoked = await tx
    .delete(invites)
    .where(and(eq(invites.companyId, companyId), eq(invites.id, id)))
    .returning();
  if (revoked.length === 0) throw new Refusal("not_found", `There is no open invitation ${id}.`);
  announce(tx, companyId, { scope: "members" });
}

const openWith = (token: string, now: string) =>
  and(
    eq(invites.tokenHash, hashToken(token)),
    gt(invites.expiresAt, now),
    namesConfirmedPerson(invites.createdByUserId, now),
  );

export const isOpen = async (db: Db, token: string, now: string): Promise<boolean> =>
  (await db.$count(invites, openWith(token, now))) > 0;

function stillOpen<Row>([invite]: Row[]): Row {
  if (invite) return invite;
  throw new Refusal(
    "unauthorized",
    "This invitation has been used or revoked, or has expired. Ask an owner for a new one.",
    { reason: "invitation_spent" },
  );
}

export const previewInvite = async (db: Db, token: string, now: string): Promise<InvitePreview> =>
  stillOpen(
    await db
      .select({ companyId: companies.id, companyName: companies.name, role: invites.role })
      .from(invites)
      .innerJoin(companies, eq(companies.id, invites.companyId))
      .where(openWith(token, now)),
  );

/** Gives the person what the invitation is for. It is used up, unless they had that already. */
export async function takeInvite(tx: Tx, token: string, userId: string, now: string): Promise<void> {
  const { companyId, role } = await previewInvite(tx, token, now);
  if (!(await joinCompany(tx, { companyId, userId, role }, now))) return;
  // Someone else may have been quicker.
  stillOpen(await tx.delete(invites).where(openWith(token, now)).returning({ id: invites.id }));
}
