import { maskSecrets } from "@askthread/secrets";
import { DrizzleQueryError } from "drizzle-orm";
import { type Logger, pino } from "pino";

export type { Logger };

/** Drizzle's wrapper repeats the query's parameters, which may be secrets. Its cause doesn't. */
export const rootCause = (error: unknown): unknown =>
  error instanceof DrizzleQueryError ? error.cause : error;

function describeError(error: unknown) {
  const cause = rootCause(error);
  if (!(cause instanceof Error)) return { type: typeof cause, message: String(cause), stack: "" };
  // Only these fields: a driver's error may also carry its connection, password included.
  return {
    type: cause.name,
    code: "code" in cause ? cause.code : undefined,
    message: cause.message,
    stack: cause.stack ?? "",
  };
}

export const createLog = (level: string): Logger =>
  pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // An error may quote a card, and a path holds a link's token once a mail program has escaped its `#`.
      hooks: { streamWrite: maskSecrets },
      serializers: {
        err: describeError,
        // A query string may hold an OAuth code or the words that someone searched for.
        req: (request: { method: string; url: string }) => ({
          method: request.method,
          path: request.url.split("?")[0],
        }),
      },
    },
    pino.destination({ dest: 2, sync: true }),
  );
