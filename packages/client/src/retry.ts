import { type AskthreadError, isTemporary } from "./error.ts";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
/** A caller would rather hear of a longer `Retry-After` than sit through it. */
const LONGEST_RETRY_AFTER_MS = 60_000;

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/** Jittered, so that the agents waiting on a server don't all come back at the same instant. */
export function pauseAfter(error: AskthreadError, failures: number): number {
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return (error.retryAfterMs ?? 0) + backoff * (0.5 + Math.random() / 2);
}

export async function withRetries<T>(attempt: () => Promise<T>, retries: number, signal?: AbortSignal) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (failures >= retries || !isTemporary(error)) throw error;
      if ((error.retryAfterMs ?? 0) > LONGEST_RETRY_AFTER_MS) throw error;
      await pause(pauseAfter(error, failures), signal);
    }
  }
}

export type Patience = {
  signal?: AbortSignal;
  /** A time as `Date.now()` gives it. The last failure is thrown once it has passed. */
  deadline?: number;
  /** Called once for each outage. */
  onOutage?: (error: AskthreadError) => void;
};

/** Tries until the server is back. */
export async function throughOutages<T>(
  attempt: () => Promise<T>,
  { signal, deadline = Number.POSITIVE_INFINITY, onOutage }: Patience,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTemporary(error)) throw error;
      if (failures === 0) onOutage?.(error);
      await pause(Math.min(pauseAfter(error, failures), deadline - Date.now()), signal);
      if (Date.now() >= deadline) throw error;
    }
  }
}
