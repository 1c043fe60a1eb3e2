import {
  createKeySchema,
  issuedKeySchema,
  keySchema,
  linkSchema,
  signedInSchema,
  tokenSchema,
  updateMeSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { issueKey, listKeys, revokeKey } from "../access/keys.ts";
import { companyIdsOf } from "../access/principal.ts";
import {
  createSignInLink,
  endSession,
  pruneExpiredSignIns,
  spendSignInLink,
  startSession,
} from "../access/sign-in.ts";
import { madeWith, refuseIfVouched } from "../access/vouching.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import { HOUR } from "../platform/clock.ts";
import { announce } from "../platform/signals.ts";
import { getMe, updateUser } from "./members.ts";
import { getSignedIn } from "./signed-in.ts";

const me = { 200: signedInSchema };

/** What a person does with their own account. */
export const accountRoutes: Feature = (api, services) => {
  const { db, transaction, clock, chores, config } = services;
  chores.every(HOUR, "prune expired sign-ins", () => pruneExpiredSignIns(services));

  api.post(
    "/auth/sign-in",
    {
      schema: { summary: "Spend a sign-in link for a cookie", body: tokenSchema, response: me },
    },
    ({ body }, reply) =>
      transaction(async (tx) => {
        const signIn = await spendSignInLink(services, tx, body.token);
        return getSignedIn(config, tx, await startSession(services, tx, reply, signIn));
      }),
  );

  api.post(
    "/auth/sign-out",
    { schema: { summary: "Sign this browser out", response: { 200: okSchema } } },
    async (_request, reply) => {
      await endSession(services, reply);
      return OK;
    },
  );

  api.post(
    "/auth/links",
    { schema: { summary: "Make a sign-in link for another device of mine", response: { 201: linkSchema } } },
    async ({ principal }, reply) => {
      const details = {
        userId: principal.id,
        createdByUserId: principal.id,
        ...(await madeWith(db, principal, "own sign-in link")),
      };
      return reply.code(201).send(await createSignInLink(services, db, details));
    },
  );

  api.get("/me", { schema: { summary: "Read who I am", response: me } }, ({ principal }) =>
    getSignedIn(config, db, principal),
  );

  api.patch(
    "/me",
    { schema: { summary: "Change my name or e-mail address", body: updateMeSchema, response: me } },
    ({ principal, body }) =>
      transaction(async (tx) => {
        // Every company of theirs mails its cards there.
        if (body.email !== undefined && body.email !== (await getMe(tx, principal.id)).email)
          refuseIfVouched(principal, "change your e-mail address");
        await updateUser(tx, principal.id, body);
        for (const companyId of companyIdsOf(principal)) announce(tx, companyId, { scope: "members" });
        return getSignedIn(config, tx, principal);
      }),
  );

  api.get(
    "/me/keys",
    { schema: { summary: "List my keys", response: { 200: z.array(keySchema) } } },
    ({ principal }) => listKeys(db, { type: "user", id: principal.id }),
  );

  api.post(
    "/me/keys",
    {
      schema: {
        summary: "Issue a key that acts as me",
        body: createKeySchema,
        response: { 201: issuedKeySchema },
      },
    },
    async ({ principal, body }, reply) => {
      const details = { ...(await madeWith(db, principal, body.name)), createdByUserId: principal.id };
      return reply.code(201).send(await transaction((tx) => issueKey(tx, principal, details, clock.now())));
    },
  );

  api.delete(
    "/me/keys/:keyId",
    {
      schema: {
        summary: "Revoke a key of mine",
        params: z.object({ keyId: uuid }),
        response: { 200: okSchema },
      },
    },
    async ({ principal, params }) => {
      await transaction((tx) => revokeKey(tx, { type: "user", id: principal.id }, params.keyId, clock.now()));
      return OK;
    },
  );
};
