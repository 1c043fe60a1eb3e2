import {
  accessRequestSchema,
  completeAccessSchema,
  connectionIntent,
  connectionSchema,
  createServiceSchema,
  finishConsentSchema,
  grantSchema,
  interactionSchema,
  listedServiceSchema,
  serviceCallSchema,
  serviceReplySchema,
  serviceSchema,
  slug,
  startConsentSchema,
  updateServiceSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { can, companyParams } from "../access/principal.ts";
import { answer } from "../cards/answer.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import { completeAccess, getAccessCard, onAccessCard, serviceAddressOf } from "./access-requests.ts";
import { callService } from "./call.ts";
import { grantableConnections, listConnections, removeConnection } from "./connections.ts";
import { finishConsent, latestConsent, startConsent } from "./consent.ts";
import { listGrants, revokeGrant, workingGrants } from "./grants.ts";
import {
  addService,
  findService,
  listServices,
  presentService,
  removeService,
  updateService,
} from "./outside-services.ts";

const serviceParams = companyParams.extend({ slug });
const idParams = companyParams.extend({ id: uuid });
const cardParams = z.object({ interactionId: uuid });

export const serviceRoutes: Feature = (api, services) => {
  const SERVICES = "/companies/:companyId/services";

  api.get(
    SERVICES,
    {
      schema: {
        summary: "List outside services",
        params: companyParams,
        response: { 200: z.array(listedServiceSchema) },
      },
    },
    async ({ principal, companyId }) => {
      const rows = await listServices(services.db, companyId);
      const granted = new Set(
        (await workingGrants(services.db, principal.id)).map((grant) => grant.serviceId),
      );
      return rows.map((row) => ({ ...presentService(services, row), granted: granted.has(row.id) }));
    },
  );

  api.post(
    SERVICES,
    {
      schema: {
        summary: "Add a service",
        params: companyParams,
        body: createServiceSchema,
        response: { 201: serviceSchema },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const row = await addService(services, principal, companyId, body);
      return reply.code(201).send(presentService(services, row));
    },
  );

  api.patch(
    `${SERVICES}/:slug`,
    {
      schema: {
        summary: "Change a service",
        params: serviceParams,
        body: updateServiceSchema,
        response: { 200: serviceSchema },
      },
    },
    async ({ principal, companyId, params, body }) =>
      presentService(
        services,
        await updateService(services, principal, { companyId, slug: params.slug }, body),
      ),
  );

  api.delete(
    `${SERVICES}/:slug`,
    {
      schema: {
        summary: "Remove a service, with its connections",
        params: serviceParams,
        response: { 200: okSchema },
      },
    },
    ({ principal, companyId, params }) =>
      removeService(services, principal, { companyId, slug: params.slug }).then(() => OK),
  );

  api.post(
    `${SERVICES}/:slug/call`,
    {
      schema: {
        summary: "Call a granted service",
        params: serviceParams,
        body: serviceCallSchema,
        response: { 200: serviceReplySchema },
      },
    },
    ({ principal, companyId, params, body }) =>
      callService(services, principal, { companyId, slug: params.slug }, body),
  );
};

export const connectionRoutes: Feature = (api, services) => {
  const CONNECTIONS = "/companies/:companyId/connections";
  const GRANTS = "/companies/:companyId/connection-grants";

  api.get(
    CONNECTIONS,
    {
      schema: {
        summary: "List connections",
        params: companyParams,
        response: { 200: z.array(connectionSchema) },
      },
    },
    ({ companyId }) => listConnections(services.db, companyId),
  );

  api.delete(
    `${CONNECTIONS}/:id`,
    {
      schema: {
        summary: "Remove a connection, with its grants",
        params: idParams,
        response: { 200: okSchema },
      },
    },
    ({ principal, companyId, params }) =>
      removeConnection(services, principal, companyId, params.id).then(() => OK),
  );

  api.get(
    GRANTS,
    { schema: { summary: "List grants", params: companyParams, response: { 200: z.array(grantSchema) } } },
    ({ companyId }) => listGrants(services.db, companyId),
  );

  api.delete(
    `${GRANTS}/:id`,
    { schema: { summary: "Revoke a grant", params: idParams, response: { 200: okSchema } } },
    ({ principal, companyId, params }) =>
      revokeGrant(services, principal, companyId, params.id).then(() => OK),
  );
};

export const accessRequestRoutes: Feature = (api, services) => {
  const { db } = services;
  const REQUEST = "/connection-intents/:interactionId";
  const onCard = { params: cardParams, response: { 200: interactionSchema } };

  api.get(
    REQUEST,
    {
      schema: {
        summary: "Read how an access request can be met",
        params: cardParams,
        response: { 200: accessRequestSchema },
      },
    },
    async ({ principal, params }) => {
      const card = await getAccessCard(db, principal, params.interactionId);
      const service = await findService(db, serviceAddressOf(card));
      const mayGrant = service && principal.type === "user" && can(principal, "answer", card.companyId);
      return {
        service: service ? presentService(services, service) : null,
        connections: mayGrant ? await grantableConnections(db, principal, service) : [],
        consent: await latestConsent(services, card),
      };
    },
  );

  api.post(
    `${REQUEST}/complete`,
    {
      schema: {
        summary: "Grant access, with an API key or a connection",
        ...onCard,
        body: completeAccessSchema,
      },
    },
    ({ principal, params, body }) => completeAccess(services, principal, params.interactionId, body),
  );

  api.post(
    `${REQUEST}/decline`,
    { schema: { summary: "Decline an access request", ...onCard, body: connectionIntent.answers.reject } },
    ({ principal, params, body }) =>
      onAccessCard(services, principal, params.interactionId, (thread, card) =>
        answer(thread, card.id, "reject", body),
      ),
  );

  const consentPage = { 200: z.object({ authorizationUrl: z.string() }) };
  api.post(
    `${REQUEST}/authorize`,
    {
      schema: {
        summary: "Begin OAuth for an access request",
        params: cardParams,
        body: startConsentSchema,
        response: consentPage,
      },
    },
    ({ principal, params, body }) => startConsent(services, principal, params.interactionId, body),
  );

  api.post(
    "/connections/callback",
    { schema: { summary: "Finish OAuth", body: finishConsentSchema, response: onCard.response } },
    ({ principal, body }) => finishConsent(services, principal, new URLSearchParams(body.query)),
  );
};
