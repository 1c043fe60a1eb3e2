import { meSchema, myIdentitySchema, Refusal, requiredText, singleSignOnSchema } from "@askthread/shared";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { signedInPerson, startSession } from "../access/sign-in.ts";
import { refuseIfVouched } from "../access/vouching.ts";
import { getMe } from "../people/members.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import { SECOND } from "../platform/clock.ts";
import { admit } from "./admit.ts";
import { keepAttempt, type Purpose, takeAttempt } from "./attempts.ts";
import { identityOf, noteConfirmed } from "./identities.ts";
import { disconnect, mayLeave } from "./leaving.ts";
import { recheckPeople } from "./recheck.ts";
import { refuse } from "./refusals.ts";

const toProvider = { 200: z.object({ url: z.string().describe("Where to send the browser.") }) };

export const singleSignOnRoutes: Feature = (api, services) => {
  const { db, transaction, clock, config, log } = services;
  services.chores.every(15 * SECOND, "check people with the provider", () => recheckPeople(services));
  const provider = config.singleSignOn?.name ?? null;
  const callbackUrl = () => `${config.publicUrl}/sign-in/callback`;

  function requireSettings() {
    if (config.singleSignOn) return config.singleSignOn;
    throw new Refusal(
      "not_found",
      "Single sign-on is off. To turn it on, set ASKTHREAD_OIDC_ISSUER and ASKTHREAD_OIDC_CLIENT_ID.",
    );
  }

  async function begin(reply: FastifyReply, { invite, linkTo }: Purpose, { offline = true } = {}) {
    const settings = requireSettings();
    const { beginSignIn } = await import("./provider.ts");
    const { url, checks } = await beginSignIn(settings, log, callbackUrl(), offline);
    keepAttempt(services, reply, { ...checks, invite, linkTo });
    return { url };
  }

  api.get(
    "/auth/sso",
    {
      schema: { summary: "Read whether single sign-on is on", response: { 200: singleSignOnSchema } },
    },
    async () => ({ provider }),
  );

  api.post(
    "/auth/sso",
    {
      schema: {
        summary: "Begin to sign in, or to join, through the provider",
        body: z.object({ invite: requiredText(200).optional().describe("An invitation's token.") }),
        response: toProvider,
      },
    },
    ({ body }, reply) => begin(reply, body),
  );

  api.post(
    "/auth/sso/callback",
    {
      schema: {
        summary: "Finish with the query that the provider sent this browser back with",
        body: z.object({ query: requiredText(10_000) }),
        response: { 200: meSchema },
      },
    },
    async (request, reply) => {
      const settings = requireSettings();
      const returnedTo = Object.assign(new URL(callbackUrl()), { search: request.body.query });
      const attempt = takeAttempt(services, reply, returnedTo.searchParams.get("state"));
      // Or the next person at a shared computer could attach their account to whoever has signed out.
      const person = attempt.linkTo ? await signedInPerson(services, request) : null;
      if (attempt.linkTo && attempt.linkTo !== person?.id) throw refuse("no_attempt");
      const { finishSignIn } = await import("./provider.ts");
      const account = await finishSignIn(settings, log, returnedTo, attempt);
      if (account === "offline_access_refused") {
        log.warn("The provider refused the scope offline_access, so this person must sign in every day.");
        const again = await begin(reply, attempt, { offline: false });
        throw new Refusal(
          "conflict",
          "The provider gives no refresh token. Go to details.url to sign in without one.",
          again,
        );
      }
      const mayReplace = person !== null && (await mayLeave(db, person));
      return transaction(async (tx) => {
        const userId = await admit(tx, settings, { ...attempt, account, mayReplace }, clock.now());
        await noteConfirmed(services, tx, account, userId);
        if (!attempt.linkTo)
          await startSession(services, tx, reply, { userId, name: settings.name, createdByUserId: userId });
        return getMe(tx, userId);
      });
    },
  );

  api.get(
    "/me/sso",
    {
      schema: { summary: "Read which account at the provider is mine", response: { 200: myIdentitySchema } },
    },
    async ({ principal }) => ({ provider, linked: await identityOf(db, principal.id) }),
  );

  api.post(
    "/me/sso",
    { schema: { summary: "Begin to connect my account at the provider", response: toProvider } },
    ({ principal }, reply) => {
      refuseIfVouched(principal, "connect an account");
      return begin(reply, { linkTo: principal.id });
    },
  );

  api.delete(
    "/me/sso",
    { schema: { summary: "Disconnect my account at the provider", response: { 200: okSchema } } },
    async ({ principal }) => {
      refuseIfVouched(principal, "disconnect an account");
      await transaction((tx) => disconnect(tx, principal, clock.now()));
      return OK;
    },
  );
};
