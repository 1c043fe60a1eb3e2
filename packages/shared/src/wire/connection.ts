import * as z from "zod";
import { isoTime, reason, requiredText, shaped, slug, uuid } from "../fields.ts";
import { keyed } from "./idempotency.ts";

export const CONNECTION_LIMITS = {
  services: 200,
  consentMinutes: 10,
  callSeconds: 25,
  replyBytes: 5 * 1024 * 1024,
} as const;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function isSafeForSecrets(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username, password, hash } = new URL(address);
  const encrypted = protocol === "https:" || (protocol === "http:" && LOOPBACK.test(hostname));
  return encrypted && !username && !password && !hash;
}

const secureUrl = requiredText(2000).check(
  shaped(
    "secure_url",
    isSafeForSecrets,
    "Send a full https:// URL, without a password or a fragment. http:// is for this machine only.",
  ),
);

const headerName = requiredText(100).check(
  shaped("header_name", /^[\w-]+$/, "Send a header's name, such as X-Api-Key."),
);

// The message must not repeat the value, which may be a secret.
const headerValue = (limit: number) =>
  z
    .string({ error: "Send text." })
    .trim()
    .max(limit)
    .check(shaped("ascii", /^[ -~]*$/, "It holds a line break or a character outside ASCII. Copy it again."));

const secret = headerValue(8000).min(1);
const name = requiredText(160);

const apiKeyAuth = z.strictObject({
  type: z.literal("api_key"),
  header: headerName.default("Authorization"),
  scheme: headerValue(40)
    .optional()
    .describe('The word before the key. In Authorization, "Bearer" by default.'),
});

const oauthAuth = z
  .strictObject({
    type: z.literal("oauth2"),
    issuer: secureUrl.optional().describe("An OpenID provider, whose endpoints are discovered."),
    authorizationUrl: secureUrl.optional(),
    tokenUrl: secureUrl.optional(),
    clientId: requiredText(500),
    clientAuthentication: z.enum(["basic", "post"]).default("post"),
    scopes: z.array(requiredText(500)).max(100).default([]),
    parameters: z
      .record(requiredText(100), requiredText(1000))
      .default({})
      .describe("Added to the consent page's address, such as access_type=offline."),
  })
  .refine(({ issuer, authorizationUrl, tokenUrl }) => (authorizationUrl ? tokenUrl : issuer && !tokenUrl), {
    error: "Send an issuer, or both authorizationUrl and tokenUrl.",
    params: { code: "one_of", values: { fields: ["issuer", "authorizationUrl"] } },
  });
export type OAuthSettings = z.output<typeof oauthAuth>;

const serviceAuth = z.discriminatedUnion("type", [apiKeyAuth, oauthAuth], {
  error: 'Send an object whose type is "api_key" or "oauth2".',
});
export type ServiceAuth = z.output<typeof serviceAuth>;

export const createServiceSchema = z.strictObject({
  slug,
  name,
  baseUrl: secureUrl.check(shaped("no_query", (url) => !url.includes("?"), "Send it without a query.")),
  auth: serviceAuth,
  clientSecret: secret.nullish().describe("For OAuth, unless the client is public. It is never sent back."),
  ...keyed,
});
export type CreateService = z.input<typeof createServiceSchema>;

/** Where a credential is sent can't change: people connected the service on those terms. */
export const updateServiceSchema = createServiceSchema.pick({ name: true, clientSecret: true }).partial();
export type UpdateService = z.input<typeof updateServiceSchema>;

export const serviceSchema = z.object({
  id: uuid,
  slug: z.string(),
  name: z.string(),
  baseUrl: z.string(),
  auth: serviceAuth,
  redirectUri: z.string().describe("For OAuth, the address to register with the provider."),
  createdAt: isoTime,
});
export type Service = z.output<typeof serviceSchema>;

export const listedServiceSchema = serviceSchema.extend({
  granted: z.boolean().describe("Whether the calling agent may call it now."),
});

export const connectionSchema = z.object({
  id: uuid,
  serviceSlug: z.string(),
  name: z.string(),
  status: z
    .enum(["active", "expired"])
    .describe("Expired: its token can't be refreshed, or whoever made it has left."),
  createdByUserId: uuid,
  createdAt: isoTime,
});
export type Connection = z.output<typeof connectionSchema>;

export const updateConnectionSchema = z.strictObject({ name });

export const grantSchema = z.object({
  id: uuid,
  connectionId: uuid,
  serviceSlug: z.string(),
  agentId: uuid,
  interactionId: uuid,
  grantedByUserId: uuid,
  createdAt: isoTime,
  lastUsedAt: isoTime.nullable(),
});
export type Grant = z.output<typeof grantSchema>;

const consentSchema = z.object({
  state: z.enum(["authorizing", "denied", "abandoned", "failed"]),
  detail: z.string().nullable(),
  userId: uuid,
  startedAt: isoTime,
  entered: z
    .object({ name: z.string().nullable(), note: z.string().nullable() })
    .nullable()
    .describe("What was sent with it. Only whoever began it gets this."),
});
export type Consent = z.output<typeof consentSchema>;

/** What a person needs beside an access request's card, to decide it. */
export const accessRequestSchema = z.object({
  service: serviceSchema.nullable().describe("Null until an owner has set it up."),
  connections: z.array(connectionSchema).describe("Those that the caller may grant."),
  consent: consentSchema.nullable().describe("The latest OAuth consent, while it has not succeeded."),
});
export type AccessRequest = z.output<typeof accessRequestSchema>;

const newConnection = {
  name: name.optional().describe("What to call the new connection."),
  note: reason.nullish(),
};

export const startConsentSchema = z.strictObject(newConnection);
export type StartConsent = z.input<typeof startConsentSchema>;

export const completeAccessSchema = z
  .strictObject({ connectionId: uuid.optional(), apiKey: secret.optional(), ...newConnection })
  .refine(({ connectionId, apiKey }) => (connectionId === undefined) !== (apiKey === undefined), {
    error: "Send either connectionId, to grant a connection, or apiKey, to make one.",
    params: { code: "one_of", values: { fields: ["connectionId", "apiKey"] } },
  });

export const finishConsentSchema = z.strictObject({
  query: requiredText(16_000).describe("The query string that the provider sent the browser back with."),
});

export const serviceCallSchema = z.strictObject({
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]))
    .default("GET"),
  path: requiredText(8000).describe(
    "What follows the service's base URL, query included; or a full URL under it.",
  ),
  headers: z.record(headerName, headerValue(4000)).default({}),
  body: z.unknown().optional().describe("Text is sent as it is, anything else as JSON."),
});

export const serviceReplySchema = z.object({
  status: z.int(),
  headers: z.record(z.string(), z.string()),
  body: z.string(),
  encoding: z.enum(["utf8", "base64"]).describe("base64 when the body is not text."),
});
export type ServiceReply = z.output<typeof serviceReplySchema>;
