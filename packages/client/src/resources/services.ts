import type { BodyOf } from "@askthread/shared/routes";
import type { Abortable, Http } from "../http.ts";

/** The server may refresh a token, and call the service twice, before it replies. */
const timeoutSeconds = 90;

export const services = ({ call }: Http) => ({
  /** Calls a service that this agent has a grant for. The service's own errors come back as a `status`. */
  call: (slug: string, body: BodyOf<"POST /companies/:companyId/services/:slug/call">, options?: Abortable) =>
    call("POST /companies/:companyId/services/:slug/call", { ...options, slug, body, timeoutSeconds }),
});
