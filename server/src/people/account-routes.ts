import { findIssuedKey, issueKey, listKeys, revokeKey } from "../access/keys.ts";
import {
  createSignInLink,
  endSession,
  findSignInLink,
  pruneExpiredSignIns,
  resumeSession,
  spendSignInLink,
  startSession,
} from "../access/sign-in.ts";
import { spendOnce } from "../access/spend-once.ts";
import { madeWith, refuseIfVouched } from "../access/vouching.ts";
import type { Feature } from "../platform/api.ts";
import { HOUR } from "../platform/clock.ts";
import { onceWithSecret } from "../platform/once.ts";
import { getMe, updateUser } from "./members.ts";
import { getSignedIn } from "./signed-in.ts";

/** What a person does with their own account. */
export const accountRoutes: Feature = ({ route }, services) => {
  const { db, transaction, clock, chores, config } = services;
  chores.every(HOUR, "prune expired sign-ins", () => pruneExpiredSignIns(services));

  route("POST /auth/sign-in", (request, reply) =>
    transaction(async (tx) => {
      const principal = await spendOnce({ services, tx }, request, {
        make: async (bits) =>
          startSession(services, tx, reply, await spendSignInLink(services, tx, request.body.token), bits),
        find: async (bits) => (await resumeSession(services, tx, reply, bits)) ?? undefined,
      });
      return getSignedIn(config, tx, principal);
    }),
  );

  route("POST /auth/sign-out", (_request, reply) => endSession(services, reply));

  route("POST /auth/links", async ({ principal, callerToken, body }) => {
    const details = {
      userId: principal.id,
      createdByUserId: principal.id,
      ...(await madeWith(db, principal, "own sign-in link")),
    };
    const attempt = { actor: principal, callerToken, companyId: null, makes: "sign-in link", request: body };
    return transaction((tx) =>
      onceWithSecret({ services, tx }, attempt, {
        make: (bits) => createSignInLink(services, tx, details, { bits }),
        find: (bits) => findSignInLink(services, tx, bits),
      }),
    );
  });

  route("GET /me", ({ principal }) => getSignedIn(config, db, principal));

  route("PATCH /me", ({ principal, body }) =>
    transaction(async (tx) => {
      // Every company of theirs mails its cards there.
      if (body.email !== undefined && body.email !== (await getMe(tx, principal.id)).email)
        refuseIfVouched(principal, "change your e-mail address");
      await updateUser(tx, principal, body);
      return getSignedIn(config, tx, principal);
    }),
  );

  route("GET /me/keys", ({ principal }) => listKeys(db, { type: "user", id: principal.id }));

  route("POST /me/keys", async ({ principal, callerToken, body }) => {
    const details = { ...(await madeWith(db, principal, body.name)), createdByUserId: principal.id };
    const attempt = { actor: principal, callerToken, companyId: null, makes: "key", request: body };
    return transaction((tx) =>
      onceWithSecret({ services, tx }, attempt, {
        make: (bits) => issueKey(tx, principal, details, clock.now(), bits),
        find: (bits) => findIssuedKey(tx, principal, bits),
      }),
    );
  });

  route("DELETE /me/keys/:keyId", ({ principal, params }) =>
    transaction((tx) => revokeKey(tx, { type: "user", id: principal.id }, params.keyId, clock.now())),
  );
};
