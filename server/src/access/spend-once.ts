// A lost reply must not leave a link or an invitation used up, and its person without their cookie.
import { Refusal } from "@askthread/shared";
import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY } from "../platform/clock.ts";
import type { Config } from "../platform/config.ts";
import type { Tx } from "../platform/database/database.ts";
import { onceWithSecret, type SecretSteps } from "../platform/once.ts";
import type { Services } from "../platform/services.ts";
import { privateCookie } from "./cookies.ts";
import { hashToken, newToken } from "./tokens.ts";

/** It serves as the idempotency key. One that the caller chose could be guessed by whoever else has seen the link. */
const browserMark = privateCookie("browser", DAY);

/** For the pages that spend a token, so that the mark is there before the reply that may be lost. */
export function markBrowser(reply: FastifyReply, config: Config): void {
  browserMark.set(reply, config, browserMark.read(reply.request, config) || newToken("browser"));
}

export const unmarkBrowser = browserMark.clear;

/** Spends a token. For an hour, the browser that spent it may do so again, and gets the same sign-in. */
export async function spendOnce<Made>(
  context: { services: Services; tx: Tx },
  request: FastifyRequest & { body: { token: string } },
  steps: SecretSteps<Made>,
): Promise<Made> {
  const { token } = request.body;
  const attempt = {
    actor: { id: hashToken(token) },
    callerToken: token,
    companyId: null,
    makes: "sign-in",
    request: { idempotencyKey: browserMark.read(request, context.services.config) },
  };
  try {
    return await onceWithSecret(context, attempt, steps);
  } catch (error) {
    // With nothing to give again, the token counts as it would in any other browser.
    if (error instanceof Refusal && error.code === "idempotency_conflict") return steps.make();
    throw error;
  }
}
