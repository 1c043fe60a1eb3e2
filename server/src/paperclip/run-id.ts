import { Refusal } from "@askthread/shared";
import type { FastifyRequest } from "fastify";

const RUN_ID_LENGTH = 255;

/** The run that a Paperclip client says it acts in. It is any text here, and is recorded with what the request does. */
export function runIdOf(request: FastifyRequest): string | undefined {
  const runId = request.headers["x-paperclip-run-id"]?.toString();
  if (runId && runId.length > RUN_ID_LENGTH) {
    throw new Refusal(
      "bad_request",
      `X-Paperclip-Run-Id is too long. Send at most ${RUN_ID_LENGTH} characters.`,
    );
  }
  return runId;
}
