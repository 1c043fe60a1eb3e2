import { type OneTimeLink, Refusal } from "@askthread/shared";
import { and, eq, gt, isNotNull, isNull, lt } from "drizzle-orm";
import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY, HOUR } from "../platform/clock.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import type { Services } from "../platform/services.ts";
import { CHANNELS } from "../platform/signals.ts";
import { authenticate, principalFor } from "./authenticate.ts";
import { CONFIRMATION_MS, personIsConfirmed, unconfirmed } from "./confirmation.ts";
import { privateCookie } from "./cookies.ts";
import type { Principal } from "./principal.ts";
import { unmarkBrowser } from "./spend-once.ts";
import { credentials, invites, type NewCredential, users } from "./tables.ts";
import { hashToken, newToken } from "./tokens.ts";
import { vouchedBy } from "./vouching.ts";

const LIFETIME_MS = { link: HOUR, session: 30 * DAY };

type Details = Pick<NewCredential, "userId" | "name" | "scope" | "createdByUserId" | "vouchers">;

/** By default, a token has random bits and its type's lifetime. */
type TokenOptions = { bits?: Buffer; lifetimeMs?: number };

async function issue(
  { clock }: Services,
  db: Db,
  type: keyof typeof LIFETIME_MS,
  details: Details,
  { bits, lifetimeMs = LIFETIME_MS[type] }: TokenOptions = {},
) {
  const token = newToken(type, bits);
  const expiresAt = clock.fromNow(lifetimeMs);
  await db
    .insert(credentials)
    .values({ type, tokenHash: hashToken(token), ...details, createdAt: clock.now(), expiresAt });
  return { token, expiresAt };
}

const linkUrl = ({ config }: Services, token: string) => `${config.publicUrl}/sign-in#${token}`;

/** The sign-in that it starts keeps its `name`, so the log can say how that browser got in. */
export async function createSignInLink(
  services: Services,
  db: Db,
  details: Details,
  options?: TokenOptions,
): Promise<OneTimeLink> {
  const { token, expiresAt } = await issue(services, db, "link", details, options);
  return { url: linkUrl(services, token), expiresAt };
}

/** An owner's link for a member. It has to be sent, so it lasts a day, and it ends their last one for that member. */
export async function createLinkForMember(
  services: Services,
  tx: Tx,
  owner: Principal,
  userId: string,
  bits?: Buffer,
): Promise<OneTimeLink> {
  await tx
    .delete(credentials)
    .where(
      and(
        eq(credentials.type, "link"),
        eq(credentials.userId, userId),
        eq(credentials.createdByUserId, owner.id),
      ),
    );
  return createSignInLink(
    services,
    tx,
    { userId, createdByUserId: owner.id, ...(await vouchedBy(tx, owner)) },
    { bits, lifetimeMs: DAY },
  );
}

const withToken = (type: keyof typeof LIFETIME_MS, token: string) =>
  and(eq(credentials.type, type), eq(credentials.tokenHash, hashToken(token)));

/** The link that was made with these bits, unless it has been used or replaced. */
export async function findSignInLink(
  services: Services,
  db: Db,
  bits: Buffer,
): Promise<OneTimeLink | undefined> {
  const token = newToken("link", bits);
  const [link] = await db.select().from(credentials).where(withToken("link", token));
  return link?.expiresAt ? { url: linkUrl(services, token), expiresAt: link.expiresAt } : undefined;
}

/** A person, and the words for how they signed in. `createdByUserId` is who let them in, unless the operator did. */
type SignIn = { userId: string } & Pick<Details, "name" | "createdByUserId" | "vouchers">;

/** Whether the operator or an owner let them in, and not they themselves or their provider. */
export const isOnAnothersWord = (signIn: Pick<Details, "userId" | "createdByUserId">): boolean =>
  signIn.createdByUserId !== signIn.userId;

/** Whether these others own every company of the person's. Standing in revives all that the person has, in each. */
async function speakFor(tx: Tx, vouchers: string[], userId: string): Promise<boolean> {
  const rolesOf = async (id: string) => (await principalFor(tx, { type: "user", id }))?.roles ?? new Map();
  const companyIds = [...(await rolesOf(userId)).keys()];
  for (const id of vouchers) {
    const roles = await rolesOf(id);
    if (id === userId || companyIds.some((companyId) => roles.get(companyId) !== "owner")) return false;
  }
  return true;
}

/** Another's word is as good as the provider's, so one that is down or switched off locks nobody out for good. */
async function standInForProvider({ config, clock }: Services, tx: Tx, signIn: SignIn): Promise<void> {
  const { userId, createdByUserId } = signIn;
  if (createdByUserId && !(await personIsConfirmed(tx, createdByUserId, clock.now()))) throw unconfirmed();
  if (!isOnAnothersWord(signIn) || !(await speakFor(tx, signIn.vouchers ?? [], userId))) return;
  await tx
    .update(users)
    .set({ confirmedUntil: config.singleSignOn ? clock.fromNow(CONFIRMATION_MS) : null })
    .where(and(eq(users.id, userId), isNotNull(users.confirmedUntil)));
}

export async function spendSignInLink(services: Services, tx: Tx, token: string): Promise<SignIn> {
  const { config, clock } = services;
  const [link] = await tx
    .delete(credentials)
    .where(and(withToken("link", token), gt(credentials.expiresAt, clock.now())))
    .returning();
  // The command that made it can't know what the server that starts later will trust.
  const isTrusted = link?.scope === "standard" || config.trustsDataDir;
  if (link?.userId && isTrusted) {
    const { userId, name, createdByUserId, vouchers } = link;
    const signIn = { userId, name, createdByUserId, vouchers };
    await standInForProvider(services, tx, signIn);
    return signIn;
  }
  throw spentLink();
}

const spentLink = (): Refusal =>
  new Refusal(
    "unauthorized",
    "This sign-in link has been used, or has expired. Ask an owner for a new one, or run `askthread login`.",
    { reason: "link_spent" },
  );

const sessionCookie = privateCookie("session", LIFETIME_MS.session);

export const sessionTokenOf = sessionCookie.read;

/** For a public route: the person whom this browser is signed in as, if any. The board shows a paused one as signed out. */
export async function signedInPerson(services: Services, request: FastifyRequest): Promise<Principal | null> {
  const token = sessionTokenOf(request, services.config);
  if (!token) return null;
  return authenticate(services, { type: "session", token }).catch((error) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
}

export async function startSession(
  services: Services,
  tx: Tx,
  reply: FastifyReply,
  signIn: SignIn,
  bits?: Buffer,
): Promise<Principal> {
  const { token } = await issue(services, tx, "session", signIn, { bits });
  const principal = await authenticate({ ...services, db: tx }, { type: "session", token });
  // Its person has left, or the owner who made the link has.
  if (!principal) throw spentLink();
  await tx
    .update(users)
    .set({ firstSignedInAt: services.clock.now() })
    .where(and(eq(users.id, signIn.userId), isNull(users.firstSignedInAt)));
  sessionCookie.set(reply, services.config, token);
  return principal;
}

/** Sends again the cookie of the sign-in that was started with these bits, unless that has ended. */
export async function resumeSession(
  services: Services,
  tx: Tx,
  reply: FastifyReply,
  bits: Buffer,
): Promise<Principal | null> {
  const token = newToken("session", bits);
  const principal = await authenticate({ ...services, db: tx }, { type: "session", token });
  if (principal) sessionCookie.set(reply, services.config, token);
  return principal;
}

export const hasSignedIn = async (db: Db, userId: string): Promise<boolean> =>
  (await db.$count(users, and(eq(users.id, userId), isNull(users.firstSignedInAt)))) === 0;

export async function endSession({ config, transaction }: Services, reply: FastifyReply): Promise<void> {
  const token = sessionTokenOf(reply.request, config) ?? "";
  await transaction(async (tx) => {
    const [session] = await tx.delete(credentials).where(withToken("session", token)).returning();
    if (session?.userId) tx.signal(CHANNELS.accessOf(session.userId));
  });
  // Or its next user could come back to an earlier sign-in, by a link in the history.
  unmarkBrowser(reply, config);
  sessionCookie.clear(reply, config);
}

export async function pruneExpiredSignIns({ db, clock }: Services): Promise<void> {
  await db.delete(credentials).where(lt(credentials.expiresAt, clock.now()));
  await db.delete(invites).where(lt(invites.expiresAt, clock.now()));
}
