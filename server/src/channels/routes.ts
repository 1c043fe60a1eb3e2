import {
  channelDeliverySchema,
  channelLinkCodeSchema,
  channelOverviewSchema,
  channelSchema,
  checkChannelSchema,
  createChannelSchema,
  interactionSchema,
  listChannelDeliveriesQuery,
  testChannelSchema,
  updateChannelSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import { companyParams } from "../access/principal.ts";
import { refuseIfVouched } from "../access/vouching.ts";
import { type Api, OK, okSchema } from "../platform/api.ts";
import type { ChannelServices } from "./adapters.ts";
import {
  createChannel,
  getChannel,
  listChannels,
  presentChannel,
  removeChannel,
  updateChannel,
} from "./channels.ts";
import { issueLinkCode, linkedName, unlink } from "./links.ts";
import { listDeliveries } from "./list-deliveries.ts";
import { retryMessage } from "./plan.ts";
import { askCheck, sendTest } from "./try-out.ts";

const ALL = "/companies/:companyId/channels";
const ONE = `${ALL}/:channelId`;
const DELIVERIES = "/companies/:companyId/channel-deliveries";

const params = companyParams.extend({ channelId: uuid });
const done = { params, response: { 200: okSchema } };

const isLocal = (url: string) =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(url).hostname);

export function channelRoutes(api: Api, services: ChannelServices): void {
  const { db, config } = services;
  const channelFor = (request: { companyId: string; params: z.output<typeof params> }) =>
    getChannel(db, request.companyId, request.params.channelId);

  api.get(
    ALL,
    {
      schema: {
        summary: "List the channels",
        params: companyParams,
        response: { 200: channelOverviewSchema },
      },
    },
    async ({ principal, companyId }) => ({
      channels: await listChannels(db, companyId, principal.id),
      boardUrl: config.publicUrl,
      boardIsLocal: isLocal(config.publicUrl),
    }),
  );

  api.post(
    ALL,
    {
      schema: {
        summary: "Connect a channel",
        params: companyParams,
        body: createChannelSchema,
        response: { 201: channelSchema },
      },
    },
    async ({ principal, companyId, body }, reply) => {
      const channel = await createChannel(services, principal, companyId, body);
      return reply.code(201).send(presentChannel(channel, null));
    },
  );

  api.patch(
    ONE,
    {
      schema: {
        summary: "Change a channel",
        params,
        body: updateChannelSchema,
        response: { 200: channelSchema },
      },
    },
    async (request) => {
      const { principal, body } = request;
      const channel = await updateChannel(services, principal, await channelFor(request), body);
      return presentChannel(channel, await linkedName(db, channel, principal.id));
    },
  );

  api.delete(ONE, { schema: { summary: "Remove a channel", ...done } }, async (request) => {
    await removeChannel(services, request.principal, await channelFor(request));
    return OK;
  });

  api.post(
    `${ONE}/test`,
    { schema: { summary: "Send a test message", ...done, body: testChannelSchema } },
    async (request) => {
      await sendTest(services, request.principal, await channelFor(request), request.body.room);
      return OK;
    },
  );

  api.post(
    `${ONE}/check`,
    {
      schema: {
        summary: "Ask an example card in this channel alone",
        params,
        body: checkChannelSchema,
        response: { 201: interactionSchema },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(await askCheck(services, request.principal, await channelFor(request), request.body)),
  );

  api.post(
    `${ONE}/link`,
    {
      schema: {
        summary: "Get a code that links my chat account",
        params,
        response: { 200: channelLinkCodeSchema },
      },
    },
    async (request) => {
      // A chat account would outlast the voucher, and its answers wouldn't name them.
      refuseIfVouched(request.principal, "link a chat account");
      return issueLinkCode(services, await channelFor(request), request.principal.id);
    },
  );

  api.delete(`${ONE}/link`, { schema: { summary: "Unlink my chat account", ...done } }, async (request) => {
    await unlink(services, await channelFor(request), request.principal.id);
    return OK;
  });

  api.get(
    DELIVERIES,
    {
      schema: {
        summary: "List failing messages, or one card's",
        params: companyParams,
        querystring: listChannelDeliveriesQuery,
        response: { 200: z.array(channelDeliverySchema) },
      },
    },
    ({ companyId, query }) => listDeliveries(db, companyId, query),
  );

  api.post(
    `${DELIVERIES}/:deliveryId/retry`,
    {
      schema: {
        summary: "Send a failed message again",
        ...done,
        params: companyParams.extend({ deliveryId: uuid }),
      },
    },
    async ({ companyId, params }) => {
      await retryMessage(services, companyId, params.deliveryId);
      return OK;
    },
  );
}
