import type { Hold } from "@askthread/shared";
import { REQUEST_LIMITS } from "@askthread/shared/limits";
import type { BodyOf, QueryOf } from "@askthread/shared/routes";
import { type Abortable, type Http, replyTimeout } from "../http.ts";
import { pause, throughOutages } from "../retry.ts";

export const wakes = ({ call }: Http) => ({
  /** This agent's unacknowledged wakes, oldest first. */
  list: (query?: QueryOf<"GET /agents/me/wakes">, options?: Abortable) =>
    call("GET /agents/me/wakes", { ...options, query }),

  /** Leases wakes to this worker alone. */
  claim: (body: BodyOf<"POST /agents/me/wakes/claim"> = {}, options?: Abortable) =>
    call("POST /agents/me/wakes/claim", {
      ...options,
      body,
      timeoutSeconds: replyTimeout(body.wait),
    }),

  /** Keeps a job's wakes from listeners, until `signal` aborts or this process ends. It never fails. */
  async hold(what: Omit<Hold, "wait">, signal: AbortSignal): Promise<void> {
    const body = { ...what, wait: REQUEST_LIMITS.waitSeconds };
    const round = () =>
      call("POST /agents/me/wakes/hold", { body, signal, timeoutSeconds: replyTimeout(body.wait) });
    try {
      // A server that is shutting down answers at once.
      for (;;) await Promise.all([throughOutages(round, { signal }), pause(1000, signal)]);
    } catch {
      // Aborted, or the key is one that gets no wakes.
    }
  },

  acknowledge: (wakeId: string, options?: Abortable) =>
    call("POST /agents/me/wakes/:wakeId/ack", { wakeId, ...options, retry: true }),

  /** Keeps a claimed wake from other workers for a while longer. */
  renewLease: (wakeId: string, leaseSeconds: number) =>
    call("POST /agents/me/wakes/:wakeId/lease", { wakeId, body: { leaseSeconds } }),

  /** Gives a claimed wake back, to come again after a pause. `error` shows on the card's receipt. */
  fail: (wakeId: string, error: string) =>
    call("POST /agents/me/wakes/:wakeId/fail", { wakeId, body: { error }, retry: true }),

  /** For people: delivers again a wake that failed or that nobody collected. */
  resend: (wakeId: string) => call("POST /wakes/:wakeId/resend", { wakeId }),

  /** For people: takes a wake off the list of unheard answers. */
  dismiss: (wakeId: string) => call("POST /wakes/:wakeId/dismiss", { wakeId }),
});
