import {
  acceptInviteSchema,
  createInviteSchema,
  invitePreviewSchema,
  inviteSchema,
  linkSchema,
  memberSchema,
  meSchema,
  misfit,
  Refusal,
  tokenSchema,
  updateMemberSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { principalFor } from "../access/authenticate.ts";
import { companyParams } from "../access/principal.ts";
import { createLinkForMember, signedInPerson, startSession } from "../access/sign-in.ts";
import { refuseIfVouched } from "../access/vouching.ts";
import { administer } from "../activity/administer.ts";
import { leavePendingCards } from "../cards/leaving.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import { createInvite, listInvites, previewInvite, revokeInvite, spendInvite } from "./invites.ts";
import { joinCompany } from "./join-company.ts";
import { changeMember, getMe, insertUser, listMembers } from "./members.ts";

const onMember = { params: companyParams.extend({ userId: uuid }), response: { 200: okSchema } };

export const memberRoutes: Feature = (api, services) => {
  const { db, transaction, clock } = services;

  api.get(
    "/companies/:companyId/members",
    { schema: { summary: "List people", params: companyParams, response: { 200: z.array(memberSchema) } } },
    ({ companyId }) => listMembers(db, companyId),
  );

  api.patch(
    "/companies/:companyId/members/:userId",
    { schema: { summary: "Change a person's role", ...onMember, body: updateMemberSchema } },
    ({ principal, companyId, params: { userId }, body }) =>
      administer(services, principal, companyId, async ({ tx, log }) => {
        await changeMember(tx, { companyId, userId }, body);
        if (body.role === "viewer")
          await leavePendingCards(services, tx, principal, { companyId, id: userId });
        log("member.role_changed", userId, body);
        return OK;
      }),
  );

  api.delete(
    "/companies/:companyId/members/:userId",
    { schema: { summary: "Remove a person", ...onMember } },
    ({ principal, companyId, params: { userId } }) =>
      administer(services, principal, companyId, async ({ tx, now, log }) => {
        await changeMember(tx, { companyId, userId }, { removedAt: now });
        await leavePendingCards(services, tx, principal, { companyId, id: userId });
        log("member.removed", userId);
        return OK;
      }),
  );

  api.post(
    "/companies/:companyId/members/:userId/sign-in-links",
    {
      schema: {
        summary: "Make a link that signs a member in again",
        params: onMember.params,
        response: { 201: linkSchema },
      },
    },
    async ({ principal, companyId, params: { userId } }, reply) => {
      const link = await administer(services, principal, companyId, async ({ tx, log }) => {
        if (!(await principalFor(tx, { type: "user", id: userId }))?.roles.has(companyId))
          throw new Refusal("not_found", `There is no person ${userId} in this company.`);
        if (userId === principal.id)
          throw new Refusal("unprocessable", "That is you. Make a link of your own in Settings, Account.");
        log("member.sign_in_link_created", userId);
        return createLinkForMember(services, tx, principal, userId);
      });
      return reply.code(201).send(link);
    },
  );

  api.get(
    "/companies/:companyId/invites",
    {
      schema: {
        summary: "List open invitations",
        params: companyParams,
        response: { 200: z.array(inviteSchema) },
      },
    },
    ({ companyId }) => listInvites(db, companyId, clock.now()),
  );

  api.post(
    "/companies/:companyId/invites",
    {
      schema: {
        summary: "Make an invitation link for one person",
        params: companyParams,
        body: createInviteSchema,
        response: { 201: inviteSchema.extend(linkSchema.shape) },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const created = await administer(services, principal, companyId, async ({ tx, log }) => {
        const invite = await createInvite(services, tx, {
          companyId,
          role: body.role,
          createdByUserId: principal.id,
        });
        log("invite.created", invite.id, body);
        return invite;
      });
      return reply.code(201).send(created);
    },
  );

  api.delete(
    "/companies/:companyId/invites/:inviteId",
    {
      schema: {
        summary: "Revoke an invitation",
        params: companyParams.extend({ inviteId: uuid }),
        response: { 200: okSchema },
      },
    },
    ({ principal, companyId, params }) =>
      administer(services, principal, companyId, async ({ tx, log }) => {
        await revokeInvite(tx, companyId, params.inviteId);
        log("invite.revoked", params.inviteId);
        return OK;
      }),
  );

  // A POST, to keep the token out of addresses and logs.
  api.post(
    "/auth/preview-invite",
    {
      schema: {
        summary: "See what an invitation is for, without using it",
        body: tokenSchema,
        response: { 200: invitePreviewSchema },
      },
    },
    ({ body }) => previewInvite(db, body.token, clock.now()),
  );

  api.post(
    "/auth/accept-invite",
    {
      schema: {
        summary: "Join a company, and sign in",
        body: acceptInviteSchema,
        response: { 200: meSchema },
      },
    },
    async (request, reply) => {
      const { token, name } = request.body;
      const now = clock.now();
      const signedIn = await signedInPerson(services, request);
      return transaction(async (tx) => {
        const { companyId, role } = await spendInvite(tx, token, now);
        if (signedIn) refuseIfVouched(signedIn, "accept an invitation");
        const user = signedIn ?? (name && (await insertUser(tx, { name }, now)));
        if (!user) throw misfit("name", "It is missing. Send the name that others will see.");
        await joinCompany(tx, { companyId, userId: user.id, role }, now);
        if (!signedIn) await startSession(services, tx, reply, { userId: user.id, name: "invitation" });
        return getMe(tx, user.id);
      });
    },
  );
};
