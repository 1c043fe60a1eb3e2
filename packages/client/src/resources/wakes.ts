import type { ClaimWakes, Hold, ListWakesQuery, Wake } from "@askthread/shared";
import { REQUEST_LIMITS } from "@askthread/shared/limits";
import { type Abortable, type Http, replyTimeout, route } from "../http.ts";
import { pause, throughOutages } from "../retry.ts";

export const wakes = ({ request }: Http) => ({
  /** This agent's unacknowledged wakes, oldest first. */
  list: (query?: ListWakesQuery, options?: Abortable) =>
    request<Wake[]>("GET", "/agents/me/wakes", { ...options, query }),

  /** Leases wakes to this worker alone. */
  claim: (body: ClaimWakes = {}, options?: Abortable) =>
    request<Wake[]>("POST", "/agents/me/wakes/claim", {
      ...options,
      body,
      timeoutSeconds: replyTimeout(body.wait),
    }),

  /** Keeps a job's wakes from listeners, until `signal` aborts or this process ends. It never fails. */
  async hold(what: Omit<Hold, "wait">, signal: AbortSignal): Promise<void> {
    const body = { ...what, wait: REQUEST_LIMITS.waitSeconds };
    const round = () =>
      request("POST", "/agents/me/wakes/hold", { body, signal, timeoutSeconds: replyTimeout(body.wait) });
    try {
      // A server that is shutting down answers at once.
      for (;;) await Promise.all([throughOutages(round, { signal }), pause(1000, signal)]);
    } catch {
      // Aborted, or the key is one that gets no wakes.
    }
  },

  acknowledge: (id: string, options?: Abortable) =>
    request("POST", route`/agents/me/wakes/${id}/ack`, { ...options, body: {}, retry: true }),

  /** Keeps a claimed wake from other workers for a while longer. */
  renewLease: (id: string, leaseSeconds: number) =>
    request("POST", route`/agents/me/wakes/${id}/lease`, { body: { leaseSeconds } }),

  /** Gives a claimed wake back, to come again after a pause. `error` shows on the card's receipt. */
  fail: (id: string, error: string) =>
    request("POST", route`/agents/me/wakes/${id}/fail`, { body: { error }, retry: true }),

  /** For people: delivers again a wake that failed or that nobody collected. */
  resend: (id: string) => request("POST", route`/wakes/${id}/resend`, { body: {} }),

  /** For people: takes a wake off the list of unheard answers. */
  dismiss: (id: string) => request("POST", route`/wakes/${id}/dismiss`, { body: {} }),
});
