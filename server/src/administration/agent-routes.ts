import {
  agentSchema,
  createAgentKeySchema,
  createAgentSchema,
  issuedKeySchema,
  keySchema,
  pluginName,
  Refusal,
  type UpdateAgent,
  updateAgentSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { issueKey, listKeys, revokeKey } from "../access/keys.ts";
import { agentOf, can, companyIdsOf, companyParams, type Principal } from "../access/principal.ts";
import { type Administration, administer } from "../activity/administer.ts";
import {
  type AgentRow,
  findAgent,
  insertAgent,
  listAgents,
  lockAgent,
  presentAgent,
  updateAgent,
  webhookUrlOf,
} from "../companies/agents.ts";
import { newWebhookSecret, openWebhookSecret } from "../companies/webhook-secrets.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";
import type { Services } from "../platform/services.ts";
import { requeueWebhooks } from "../wakes/resend.ts";
import { removeAgent } from "./remove-agent.ts";
import { removePlugin } from "./remove-plugin.ts";

const agentParams = z.object({ agentId: uuid });
const oneAgent = { params: agentParams, response: { 200: agentSchema } };
const webhookSecret = { params: agentParams, response: { 200: z.object({ secret: z.string() }) } };

const asParty = (agent: AgentRow) => ({ type: "agent" as const, id: agent.id });
const showTo = (principal: Principal, agent: AgentRow) =>
  presentAgent(agent, { forOwner: can(principal, "manage", agent.companyId) });

async function getAgent({ db }: Services, principal: Principal, id: string): Promise<AgentRow> {
  const agent = await findAgent(db, companyIdsOf(principal), id);
  if (!agent)
    throw new Refusal("not_found", `There is no agent ${id}. Use an id from the company's list of agents.`);
  return agent;
}

async function editAgent(
  { tx, companyId, now, log }: Administration,
  agent: AgentRow,
  { adapterConfig, ...edits }: UpdateAgent,
) {
  if (agent.status === "terminated")
    throw new Refusal("conflict", "This agent has been removed. Create another.");
  const webhookUrl = webhookUrlOf(
    edits.adapterType ?? agent.adapterType,
    adapterConfig ? adapterConfig.url : agent.webhookUrl,
  );
  const edited = await updateAgent(tx, agent, { ...edits, webhookUrl, updatedAt: now });
  const webhookChanged = webhookUrl !== agent.webhookUrl;
  if (webhookChanged) await requeueWebhooks(tx, { companyId, agentId: agent.id }, now);
  log("agent.updated", agent.id, { name: edited.name, webhookChanged });
  return edited;
}

export const agentRoutes: Feature = (api, services) => {
  const { db, outbound, secrets } = services;

  function checkWebhook({ adapterConfig }: UpdateAgent) {
    if (adapterConfig?.url) outbound.checkUrl(adapterConfig.url, "adapterConfig.url");
  }

  async function manageAgent<T>(
    principal: Principal,
    id: string,
    work: (admin: Administration, agent: AgentRow) => Promise<T>,
  ) {
    const agent = await getAgent(services, principal, id);
    return administer(services, principal, agent.companyId, async (admin) =>
      work(admin, await lockAgent(admin.tx, agent)),
    );
  }

  api.get(
    "/companies/:companyId/agents",
    { schema: { summary: "List agents", params: companyParams, response: { 200: z.array(agentSchema) } } },
    async ({ principal, companyId }) =>
      (await listAgents(db, companyId)).map((agent) => showTo(principal, agent)),
  );

  api.post(
    "/companies/:companyId/agents",
    {
      schema: {
        summary: "Create an agent",
        params: companyParams,
        body: createAgentSchema,
        response: { 201: agentSchema },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const created = await administer(services, principal, companyId, async ({ tx, now, log }) => {
        checkWebhook(body);
        const agent = await insertAgent(tx, secrets, companyId, body, now);
        log("agent.created", agent.id, { name: agent.name });
        return agent;
      });
      return reply.code(201).send(showTo(principal, created));
    },
  );

  api.get(
    "/agents/me",
    { schema: { summary: "Read the agent whose key this is", response: oneAgent.response } },
    async ({ principal }) =>
      showTo(principal, await getAgent(services, principal, agentOf(principal).agentId)),
  );

  api.get(
    "/agents/:agentId",
    { schema: { summary: "Read an agent", ...oneAgent } },
    async ({ principal, params }) => showTo(principal, await getAgent(services, principal, params.agentId)),
  );

  api.patch(
    "/agents/:agentId",
    { schema: { summary: "Edit an agent", ...oneAgent, body: updateAgentSchema } },
    async ({ principal, params, body }) =>
      showTo(
        principal,
        await manageAgent(principal, params.agentId, (admin, agent) => {
          checkWebhook(body);
          return editAgent(admin, agent, body);
        }),
      ),
  );

  api.delete(
    "/agents/:agentId",
    { schema: { summary: "Remove an agent", params: agentParams, response: { 200: okSchema } } },
    async ({ principal, params }) => {
      await removeAgent(services, principal, await getAgent(services, principal, params.agentId));
      return OK;
    },
  );

  api.get(
    "/agents/:agentId/keys",
    {
      schema: { summary: "List an agent's keys", params: agentParams, response: { 200: z.array(keySchema) } },
    },
    ({ principal, params }) =>
      manageAgent(principal, params.agentId, ({ tx }, agent) => listKeys(tx, asParty(agent))),
  );

  api.post(
    "/agents/:agentId/keys",
    {
      schema: {
        summary: "Issue a key, shown only now",
        params: agentParams,
        body: createAgentKeySchema,
        response: { 201: issuedKeySchema },
      },
    },
    async ({ principal, params, body }, reply) => {
      const issued = await manageAgent(principal, params.agentId, async ({ tx, now, log }, agent) => {
        const key = await issueKey(
          tx,
          asParty(agent),
          { name: body.name, scope: body.scope?.kind, createdByUserId: principal.id },
          now,
        );
        log("agent.key_created", agent.id, { keyId: key.id, name: key.name });
        return key;
      });
      return reply.code(201).send(issued);
    },
  );

  api.delete(
    "/agents/:agentId/keys/:keyId",
    {
      schema: {
        summary: "Revoke a key",
        params: agentParams.extend({ keyId: uuid }),
        response: { 200: okSchema },
      },
    },
    ({ principal, params }) =>
      manageAgent(principal, params.agentId, async ({ tx, now, log }, agent) => {
        const { name } = await revokeKey(tx, asParty(agent), params.keyId, now);
        log("agent.key_revoked", agent.id, { keyId: params.keyId, name });
        return OK;
      }),
  );

  api.get(
    "/agents/:agentId/webhook-secret",
    { schema: { summary: "Read the secret that signs an agent's webhooks", ...webhookSecret } },
    ({ principal, params }) =>
      manageAgent(principal, params.agentId, async (_admin, agent) => ({
        secret: openWebhookSecret(secrets, agent.id, agent),
      })),
  );

  api.post(
    "/agents/:agentId/webhook-secret",
    { schema: { summary: "Replace that secret", ...webhookSecret } },
    ({ principal, params }) =>
      manageAgent(principal, params.agentId, async ({ tx, now, log }, agent) => {
        const changed = await updateAgent(tx, agent, {
          ...newWebhookSecret(secrets, agent.id),
          updatedAt: now,
        });
        log("agent.webhook_secret_replaced", agent.id);
        return { secret: openWebhookSecret(secrets, agent.id, changed) };
      }),
  );

  api.delete(
    "/companies/:companyId/plugins/:name",
    {
      schema: {
        summary: "Remove a plugin",
        params: companyParams.extend({ name: pluginName }),
        response: { 200: okSchema },
      },
    },
    async ({ principal, companyId, params }) => {
      await removePlugin(services, principal, companyId, params.name);
      return OK;
    },
  );
};
