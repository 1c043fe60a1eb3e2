// What the board needs, beside the error itself, to say why a call failed.
import { AskthreadError } from "@askthread/client";
import type { RouteKey } from "@askthread/shared/routes";

/** What sending a request again would do: read, finish the same write, or maybe write a second time. */
type Repeat = "reads" | "safe" | "unsafe";

const repeats = new WeakMap<Error, Repeat>();

export const repeatOf = (error: Error): Repeat => repeats.get(error) ?? "reads";

function repeatFor(key: RouteKey, body: unknown): Repeat {
  if (key.startsWith("GET ") || key === "POST /auth/preview-invite") return "reads";
  const hasKey = Boolean((body as { idempotencyKey?: string } | undefined)?.idempotencyKey);
  // The server knows a repeated answer by its contents.
  const isAnswer = key.includes("/interactions/:") || key.includes("/connection-intents/:");
  // And it knows the browser that spent a link.
  const spendsLink = key === "POST /auth/sign-in" || key === "POST /auth/accept-invite";
  return hasKey || spendsLink || !key.startsWith("POST ") || isAnswer ? "safe" : "unsafe";
}

export const hasCode = (error: unknown, code: AskthreadError["code"]): boolean =>
  error instanceof AskthreadError && error.code === code;

/** A proxy replies in place of a server that is down. */
export const isOutage = ({ code, status }: AskthreadError): boolean =>
  status === 0 || (code === "unexpected_reply" && status >= 500);

/** Too many for the first view. They are fetched after a refusal, which shows that the server is there. */
export let refusalWords: typeof import("./refusals/say.ts") | undefined;

export async function prepareWords(error: unknown, key: RouteKey, body?: unknown): Promise<void> {
  if (!(error instanceof AskthreadError)) return;
  repeats.set(error, repeatFor(key, body));
  // A browser never fetches a module again once that has failed, so an outage must not be the first try.
  if (isOutage(error)) return;
  refusalWords ??= await import("./refusals/say.ts").catch(() => undefined);
}
