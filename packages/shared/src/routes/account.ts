import * as z from "zod";
import { requiredText } from "../fields.ts";
import { onlyKeySchema } from "../wire/idempotency.ts";
import {
  acceptInviteSchema,
  createKeySchema,
  invitePreviewSchema,
  issuedKeySchema,
  keySchema,
  linkSchema,
  meSchema,
  myIdentitySchema,
  signedInSchema,
  singleSignOnSchema,
  tokenSchema,
  updateMeSchema,
} from "../wire/people.ts";
import { route } from "./route.ts";

export const accountRoutes = {
  "POST /auth/sign-in": route("signIn", "public", "Spend a sign-in link for a cookie", {
    body: tokenSchema,
    reply: signedInSchema,
  }),
  "POST /auth/sign-out": route("signOut", "public", "Sign this browser out"),
  "POST /auth/preview-invite": route(
    "previewInvite",
    "public",
    "See what an invitation is for, without using it",
    { body: tokenSchema, reply: invitePreviewSchema },
  ),
  "POST /auth/accept-invite": route("acceptInvite", "public", "Join a company, and sign in", {
    body: acceptInviteSchema,
    reply: meSchema,
  }),
  "GET /auth/sso": route("getSingleSignOn", "public", "Read whether single sign-on is on", {
    reply: singleSignOnSchema,
  }),
  "POST /auth/sso": route(
    "beginSingleSignOn",
    "public",
    "Begin to sign in, or to join, through the provider",
    {
      body: z.object({ invite: requiredText(200).optional().describe("An invitation's token.") }),
      reply: z.object({ url: z.string().describe("Where to send the browser.") }),
    },
  ),
  "POST /auth/sso/callback": route(
    "finishSingleSignOn",
    "public",
    "Finish with the query that the provider sent this browser back with",
    { body: z.object({ query: requiredText(10_000) }), reply: meSchema },
  ),
  "POST /auth/links": route(
    "createSignInLink",
    "newCredential",
    "Make a sign-in link for another device of mine",
    { body: onlyKeySchema, reply: linkSchema, statuses: [201] },
  ),
  "GET /me": route("getMe", "readAsPerson", "Read who I am", { reply: signedInSchema }),
  "PATCH /me": route("updateMe", "ownAccount", "Change my name or e-mail address", {
    body: updateMeSchema,
    reply: signedInSchema,
  }),
  "GET /me/keys": route("listMyKeys", "readAsPerson", "List my keys", { reply: z.array(keySchema) }),
  "POST /me/keys": route("createMyKey", "newCredential", "Issue a key that acts as me", {
    body: createKeySchema,
    reply: issuedKeySchema,
    statuses: [201],
  }),
  "DELETE /me/keys/:keyId": route("revokeMyKey", "ownAccount", "Revoke a key of mine"),
  "GET /me/sso": route("getMyIdentity", "readAsPerson", "Read which account at the provider is mine", {
    reply: myIdentitySchema,
  }),
  "POST /me/sso": route("connectMyIdentity", "newCredential", "Begin to connect my account at the provider", {
    reply: z.object({ url: z.string().describe("Where to send the browser.") }),
  }),
  "DELETE /me/sso": route("disconnectMyIdentity", "newCredential", "Disconnect my account at the provider"),
};
