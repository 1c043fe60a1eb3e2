import { setTimeout as pause } from "node:timers/promises";
import { AskthreadError } from "@askthread/client";
import { REQUEST_LIMITS, type Wake } from "@askthread/shared";
import { type Clarifier, takeTurn } from "./take-turn.ts";

const REQUESTS_AT_ONCE = 4;
const PAUSE_AFTER_ERROR_MS = 2000;

type ClarifierOptions = Clarifier & {
  onError(error: unknown): void;
  /** Also how long an outage is left alone before the next try. */
  leaseSeconds?: number;
};

/** Clarifies one company's requests until `signal` aborts or the key is revoked. */
export async function runClarifier({ onError, leaseSeconds, ...options }: ClarifierOptions): Promise<void> {
  const clarifier: Clarifier = options;
  const { client, signal } = clarifier;
  // By id, so that a wake whose lease runs out while the model thinks is still one wake.
  const unhandled = new Map<string, Wake>();
  const turns = new Map<string, Promise<void>>();
  const report = (error: unknown) => signal.aborted || onError(error);

  async function workOn(issueId: string) {
    while (true) {
      const wakes = [...unhandled.values()].filter((wake) => wake.issueId === issueId);
      if (wakes.length === 0 || !(await takeTurn(clarifier, issueId, wakes))) return;
      for (const { id } of wakes) {
        await client.wakes.acknowledge(id, { signal });
        unhandled.delete(id);
      }
    }
  }

  function take(wake: Wake) {
    const { issueId } = wake;
    unhandled.set(wake.id, wake);
    if (turns.has(issueId)) return;
    const turn = workOn(issueId).catch((error) => void report(error));
    turns.set(
      issueId,
      turn.finally(() => turns.delete(issueId)),
    );
  }

  while (!signal.aborted) {
    if (turns.size >= REQUESTS_AT_ONCE) await Promise.race(turns.values());
    try {
      const wakes = await client.wakes.claim({ wait: REQUEST_LIMITS.waitSeconds, leaseSeconds }, { signal });
      for (const wake of wakes) take(wake);
    } catch (error) {
      if (error instanceof AskthreadError && error.code === "unauthorized") break;
      report(error);
      await pause(PAUSE_AFTER_ERROR_MS, undefined, { signal }).catch(() => {});
    }
  }
  await Promise.all(turns.values());
}
