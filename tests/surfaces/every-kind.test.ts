import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { createClient } from "askthread/client";
import { createHarness } from "askthread/plugin/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { KINDS_BY_METHOD, kinds } from "../../packages/shared/src/index.ts";
import { withoutWhoAndWhen, workedExampleOf } from "../../packages/shared/src/testing/index.ts";
import { CLI, serve } from "../support/askthread.ts";
import { puppetOn, serverHost } from "../support/plugins/hosts.ts";
import puppetPlugin from "../support/plugins/puppet.js";

let server;
const mcpClients = [];

beforeAll(async () => {
  server = await serve();
});
afterAll(async () => {
  await Promise.all(mcpClients.map((client) => client.close()));
  await server?.stop();
});

const methodOf = (kind) => [...KINDS_BY_METHOD].find(([, name]) => name === kind.name)[0];

const answerOverHttp = ({ issueId, id }, { action, ...body }) =>
  server.owner.post(`/issues/${issueId}/interactions/${id}/${action}`, body);

async function overMcp(transport) {
  const client = new Client({ name: "test", version: "1" });
  mcpClients.push(client);
  await client.connect(transport);
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  return async (kind, answer) => {
    const card = await call(kind.name, { payload: kind.guide.example });
    await answerOverHttp(card, answer);
    return call("wait_for_answer", { cardId: card.id });
  };
}

async function throughPlugin(host) {
  const puppet = await puppetOn(host);
  return async (kind, answer) => {
    const { id: issue } = await host.createIssue({ title: kind.name });
    await host.answer(await puppet.call(`ask.${methodOf(kind)}`, kind.guide.example, { issue }), answer);
    return (await puppet.heard(issue)).find((event) => event.type === "ask.settled").card;
  };
}

/**
 * Each opens a surface and returns its round trip: ask there, have a person answer, and read the card there.
 * Where a surface is only for agents, the person answers over HTTP.
 */
const SURFACES = {
  HTTP: () => async (kind, answer) => {
    const ask = { kind: kind.name, payload: kind.guide.example };
    const card = await server.agent.post("/companies/current/interactions", ask);
    await answerOverHttp(card, answer);
    return server.agent.get(`/interactions/${card.id}?wait=30`);
  },

  CLI:
    () =>
    async (kind, { action, ...body }) => {
      async function run(args, input?, env?) {
        const { stdout, stderr } = await server.run([...args, "--json"], {
          input: JSON.stringify(input),
          env,
        });
        expect(stdout, stderr).not.toBe("");
        return JSON.parse(stdout);
      }
      const { id } = await run(["ask", "--kind", kind.name, "--payload", "-"], kind.guide.example);
      await run(["cards", "answer", id, action, "--body", "-"], body, {
        ASKTHREAD_API_KEY: server.owner.key,
      });
      return run(["cards", "wait", id]);
    },

  "MCP stdio": () =>
    overMcp(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env: server.env })),

  "MCP HTTP": () =>
    overMcp(
      new StreamableHTTPClientTransport(new URL("/mcp", server.url), {
        requestInit: { headers: { authorization: `Bearer ${server.agent.key}` } },
      }),
    ),

  "typed client"() {
    const [agent, owner] = [server.agent, server.owner].map(({ key }) =>
      createClient({ url: server.url, apiKey: key }),
    );
    return (kind, { action, ...body }) =>
      new Promise((resolve, reject) => {
        const onAsked = (card) => owner.interactions.answer(card, action, body).catch(reject);
        agent.ask[methodOf(kind)](kind.guide.example, { onAsked }).then(resolve, reject);
      });
  },

  async "plugin host"() {
    const added = await server.run(["plugin", "add", `${import.meta.dirname}/../support/plugins/puppet.js`]);
    if (added.failed) throw added;
    return throughPlugin(serverHost(server));
  },

  "plugin harness": () => throughPlugin(createHarness(puppetPlugin)),
};

const STATUS_AFTER = { accept: "accepted", reject: "rejected" };

describe.each(Object.keys(SURFACES))("%s", (surface) => {
  let roundTrip;
  beforeAll(async () => {
    roundTrip = await SURFACES[surface]();
  });

  test.each(kinds)("$name is asked, answered, and read back as its author wrote it out", async (kind) => {
    const { action, body, result } = workedExampleOf(kind);
    const note = "Only after 18:00";
    const card = await roundTrip(kind, { action, ...body, note });

    expect(card).toMatchObject({ kind: kind.name, status: STATUS_AFTER[action] ?? "answered" });
    expect(withoutWhoAndWhen(card.result)).toEqual({ ...result, note });
  });
});
