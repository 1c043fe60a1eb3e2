import type { Finding } from "@askthread/shared";

/** What one check may say. Nothing but good news comes without its fix. */
export const about = (check: string) => ({
  ok: (found: string): Finding => ({ check, status: "ok", found }),
  warning: (found: string, fix: string): Finding => ({ check, status: "warning", found, fix }),
  problem: (found: string, fix: string): Finding => ({ check, status: "problem", found, fix }),

  /** Our errors say the cause, and in their last sentence the fix. Others get `otherwise`. */
  failure(error: unknown, otherwise: string): Finding {
    const message = error instanceof Error ? error.message : String(error);
    const [, found = message, fix = otherwise] = /^(.+\.) ([A-Z].+)$/s.exec(message) ?? [];
    return { check, status: "problem", found, fix };
  },
});

export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const sizeOf = (bytes: number) =>
  bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
