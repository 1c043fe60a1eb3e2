// Who is waiting. It is in the database, since the job and a listener may be on different servers.
import { and, eq, gt, lt, lte, min, ne, or, type SQL, sql } from "drizzle-orm";
import type { FastifyReply } from "fastify";
import type { Principal } from "../access/principal.ts";
import { SECOND } from "../platform/clock.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { hasRow, placeholder, placeholdersFor, prepared } from "../platform/database/statements.ts";
import type { Services } from "../platform/services.ts";
import { CHANNELS } from "../platform/signals.ts";
import { holds, wakes } from "./tables.ts";

/** For a job to send its next request, or its acknowledgement. */
const GRACE_SECONDS = 5;

type Holder = Omit<typeof holds.$inferSelect, "id" | "serverId" | "waitsUntil" | "heldUntil"> & {
  /** For a request that must not share its row: a conversation may have several processes. */
  id?: string;
};
type Span = { seconds: number; linger?: number };

/** Undefined for a person, who gets no wakes. */
export const holderFor = (
  party: Pick<Principal, "type" | "id">,
  what: Omit<Holder, "agentId">,
): Holder | undefined => (party.type === "agent" ? { ...what, agentId: party.id } : undefined);

const idOf = ({ id, agentId, interactionId, jobId }: Holder) =>
  id ?? [agentId, interactionId, jobId].join(" ");

const rowFor = ({ clock, serverId }: Services, holder: Holder, { seconds, linger = 0 }: Span) => ({
  ...holder,
  id: idOf(holder),
  serverId,
  waitsUntil: clock.fromNow(seconds * SECOND),
  heldUntil: clock.fromNow((seconds + Math.max(linger, GRACE_SECONDS)) * SECOND),
});

const { id, companyId, agentId, jobId, interactionId, takesQuestions, serverId, waitsUntil, heldUntil } =
  holds;
const renewed = { takesQuestions, serverId, waitsUntil, heldUntil };
const saveRow = prepared((db) =>
  db
    .insert(holds)
    .values(placeholdersFor({ id, companyId, agentId, jobId, interactionId, ...renewed }))
    .onConflictDoUpdate({ target: id, set: placeholdersFor(renewed) }),
);
const shortenRow = prepared((db) =>
  db
    .update(holds)
    .set(placeholdersFor({ waitsUntil, heldUntil }))
    .where(eq(id, placeholder("id"))),
);

/** For an ask whose wait is yet to arrive: an answer may be quicker. */
export const holdForComingWait = (services: Services, tx: Tx, holder: Holder): void =>
  saveRow.queue(tx, rowFor(services, holder, { seconds: GRACE_SECONDS }));

/** A holder with no card stands for its whole job, so what that job's ended waits still hold goes too. */
export async function dropHolds(db: Db, holder: Holder, now: string): Promise<void> {
  const lingering = and(eq(agentId, holder.agentId), eq(jobId, holder.jobId ?? ""), lte(waitsUntil, now));
  await db.delete(holds).where(or(eq(id, idOf(holder)), holder.interactionId ? undefined : lingering));
}

/**
 * Holds for as long as a request waits. Returns what to call when it stops waiting. A caller that has hung
 * up holds nothing more, which is how a listener hears at once of a job that has ended.
 */
export async function holdDuring(
  services: Services,
  reply: FastifyReply,
  holder: Holder,
  span: Span,
): Promise<() => Promise<void>> {
  const { db, clock, signals, stopping, log } = services;
  const row = rowFor(services, holder, span);
  await saveRow(db, row);

  async function end() {
    if (stopping.aborted) return;
    if (reply.raw.destroyed) await dropHolds(db, holder, clock.now());
    else if (clock.now() >= row.waitsUntil) return;
    else await shortenRow(db, rowFor(services, holder, { ...span, seconds: 0 }));
    signals.publish([[CHANNELS.wakesOf(holder.agentId)]]);
  }
  // A hold that isn't ended runs out by itself.
  return () => end().catch((error) => log.debug({ err: error }, "Could not end a hold"));
}

const keepsTheWake = (now: string) =>
  and(
    eq(agentId, wakes.agentId),
    or(eq(jobId, wakes.jobId), eq(interactionId, wakes.interactionId)),
    or(takesQuestions, ne(wakes.reason, "issue_commented")),
    gt(heldUntil, now),
  );

/** A condition on `wakes`. With `exceptBy`, that job's own holds don't count. */
export const isHeld = (now: string, exceptBy?: string): SQL =>
  hasRow(holds, keepsTheWake(now), exceptBy ? sql`${jobId} is distinct from ${exceptBy}` : undefined);

/** When the first hold on one of these wakes runs out. */
export async function nextHoldEnd(db: Db, which: SQL | undefined, now: string): Promise<string | undefined> {
  const [next] = await db
    .select({ end: min(heldUntil) })
    .from(wakes)
    .innerJoin(holds, keepsTheWake(now))
    .where(which);
  return next?.end ?? undefined;
}

/** A condition: some job has a request waiting for this card. With `orBetweenWaits`, or is due back. */
export const isAwaited = (cardId: SQL, now: string, { orBetweenWaits = false } = {}): SQL =>
  hasRow(holds, eq(interactionId, cardId), gt(orBetweenWaits ? heldUntil : waitsUntil, now));

/** The requests of a server that stops have ended. Their jobs keep their wakes, to sit through the restart. */
export async function endWaitsOfThisServer({
  db,
  clock,
  log,
  serverId: thisServer,
}: Services): Promise<void> {
  await db
    .update(holds)
    .set({ waitsUntil: clock.now() })
    .where(eq(serverId, thisServer))
    .catch((error) => log.debug({ err: error }, "Could not end this server's waits"));
}

export async function pruneHolds({ db, clock }: Services): Promise<void> {
  await db.delete(holds).where(lt(heldUntil, clock.now()));
}
