import { type Clock, HOUR, SECOND } from "./clock.ts";
import type { Db } from "./database/database.ts";
import type { Logger } from "./log.ts";
import { claimDue, claimNextInLane, deleteRow, LEASE_MS, type OutboxRow, postpone } from "./outbox.ts";
import { CHANNELS, type Signals } from "./signals.ts";

const POLL_MS = SECOND;
const CLAIM_SIZE = 8;
const RUNNING_PER_RECIPIENT = 8;
const RUNNING_IN_ALL = 2000;

/** 1 to 2 s after the first failure, doubling up to an hour. The jitter spreads out a crowd of retries. */
export const backoffMs = (attempts: number) =>
  Math.min(2 ** attempts * SECOND, HOUR) * (0.5 + Math.random() / 2);

/**
 * Returns nothing when the row is dealt with, which includes giving up on it. A row is tried again after
 * `retryAfterMs`, or with back-off if its handler throws. `stopping` aborts when the server shuts down.
 */
export type OutboxHandler<Payload> = (
  row: OutboxRow<Payload>,
  stopping: AbortSignal,
  // biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing
) => Promise<void | { retryAfterMs: number }>;

type Parts = { db: Db; signals: Signals; clock: Clock; log: Logger; stopping: AbortSignal };

/** Hands outbox rows to the handlers of their topics. */
export function createDispatcher({ db, signals, clock, log, stopping }: Parts) {
  const handlers = new Map<string, OutboxHandler<unknown>>();
  const running = new Map<string, OutboxRow>();
  const tasks = new Set<Promise<unknown>>();
  let claiming = false;
  let claimAgain = false;
  /** Whether the last claim may have left due rows behind for lack of room. */
  let heldBack = false;
  let renewal: Promise<unknown> = Promise.resolve();

  const lease = () => ({ now: clock.now(), leaseEnd: clock.fromNow(LEASE_MS) });

  function track(task: Promise<unknown>) {
    const tracked = task
      .catch((error) => log.warn({ err: error }, "The outbox can't reach the database; it will try again"))
      .finally(() => tasks.delete(tracked));
    tasks.add(tracked);
    return tracked;
  }

  async function run(row: OutboxRow) {
    running.set(row.id, row);
    const outcome = await handlers
      .get(row.topic)?.(row, stopping)
      .catch((error) => {
        if (stopping.aborted) return { retryAfterMs: 0 };
        log.warn(
          { err: error, topic: row.topic, attempts: row.attempts },
          "Outbox work failed; it will be tried again",
        );
        return { retryAfterMs: backoffMs(row.attempts) };
      });
    running.delete(row.id);
    if (outcome) {
      // A renewal under way still names this row, and must not overwrite its retry time.
      await renewal;
      await postpone(db, [row.id], clock.fromNow(outcome.retryAfterMs));
    } else {
      await deleteRow(db, row);
      const [next] = stopping.aborted ? [] : await claimNextInLane(db, { ...row, ...lease(), limit: 1 });
      if (next) track(run(next));
    }
    if (heldBack) prod();
  }

  function busyRecipients(): string[] {
    const counts = new Map<string, number>();
    for (const { recipient } of running.values()) counts.set(recipient, (counts.get(recipient) ?? 0) + 1);
    return [...counts].filter(([, count]) => count >= RUNNING_PER_RECIPIENT).map(([recipient]) => recipient);
  }

  async function claimAll() {
    claiming = true;
    try {
      while (claimAgain && !stopping.aborted) {
        claimAgain = false;
        const busy = busyRecipients();
        const full = running.size >= RUNNING_IN_ALL;
        heldBack = full || busy.length > 0;
        if (full) return;
        const filter = {
          topics: [...handlers.keys()],
          busyRecipients: busy,
          runningIds: [...running.keys()],
        };
        const rows = await claimDue(db, { ...filter, ...lease(), limit: CLAIM_SIZE });
        for (const row of rows) track(run(row));
        if (rows.length === CLAIM_SIZE) claimAgain = true;
      }
    } finally {
      claiming = false;
    }
  }

  function prod() {
    claimAgain = true;
    if (!claiming) track(claimAll());
  }

  function renewLeases() {
    if (running.size > 0) renewal = track(postpone(db, [...running.keys()], lease().leaseEnd).execute());
  }

  return {
    handle<Payload>(topic: string, handler: OutboxHandler<Payload>) {
      handlers.set(topic, handler as OutboxHandler<unknown>);
    },

    start() {
      signals.listen(CHANNELS.outbox, prod);
      const timers = [setInterval(prod, POLL_MS), setInterval(renewLeases, LEASE_MS / 3)];
      stopping.addEventListener("abort", () => timers.forEach(clearInterval));
      prod();
    },

    async drained() {
      while (tasks.size > 0) await Promise.all(tasks);
    },
  };
}
