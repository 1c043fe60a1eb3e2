// A sign-in under way lives in an encrypted cookie, so only that browser can finish it, on any server.
import type { FastifyReply } from "fastify";
import { privateCookie } from "../access/cookies.ts";
import { MINUTE } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";
import type { Checks } from "./provider.ts";
import { refuse } from "./refusals.ts";

const LIFETIME_MS = 10 * MINUTE;
const SEALED_FOR = "single sign-on";

/** Beyond signing in: an invitation's token to spend, or the person to connect the account to. */
export type Purpose = { invite?: string; linkTo?: string };
type Attempt = Checks & Purpose & { expiresAt: string };

const cookie = privateCookie("sso", LIFETIME_MS);

export function keepAttempt(
  { secrets, config, clock }: Services,
  reply: FastifyReply,
  begun: Checks & Purpose,
) {
  const attempt: Attempt = { ...begun, expiresAt: clock.fromNow(LIFETIME_MS) };
  cookie.set(reply, config, secrets.seal(JSON.stringify(attempt), SEALED_FOR));
}

function openAttempt({ secrets, log }: Services, sealed: string): Attempt | undefined {
  const json = secrets.tryOpen(sealed, SEALED_FOR);
  if (json) return JSON.parse(json);
  log.warn("A sign-in's cookie didn't open. Check that every server has the same ASKTHREAD_SECRET_KEY.");
}

/** This browser's attempt, if `state` is its own. A stray callback leaves it for the true one. */
export function takeAttempt(services: Services, reply: FastifyReply, state: string | null) {
  const { config, clock } = services;
  const sealed = cookie.read(reply.request, config);
  const attempt = sealed ? openAttempt(services, sealed) : undefined;
  if (!attempt || attempt.state !== state || attempt.expiresAt <= clock.now()) throw refuse("no_attempt");
  cookie.clear(reply, config);
  return attempt;
}
