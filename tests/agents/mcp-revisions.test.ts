import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { mcpRoute } from "../../cli/src/server/mcp-route.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { CLI } from "../support/askthread.ts";
import { environmentOf, nextCard, wakesOf } from "./support.ts";

// mcp.test.ts drives the tools with the SDK's first client, which speaks 2025-11-25.

const CURRENT = "2026-07-28";
const OLDER = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];

const server = useTestServer({ rootFeatures: [mcpRoute] });

const TRANSPORTS = {
  stdio: (agent) =>
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, "mcp"],
      env: environmentOf(server, agent),
    }),
  http: (agent) =>
    new StreamableHTTPClientTransport(new URL("/mcp", server.url), {
      requestInit: { headers: { authorization: `Bearer ${agent.key}` } },
    }),
};

async function setUp(transport, revision) {
  const company = await server.newCompany();
  const options =
    revision === CURRENT
      ? { versionNegotiation: { mode: "auto" } }
      : { supportedProtocolVersions: [revision] };
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(TRANSPORTS[transport](company.agent));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  const call = async (name, input, options) =>
    (await client.callTool({ name, arguments: input }, options)).structuredContent;
  return { company, ...company, client, call };
}

const question = { payload: { prompt: "Deploy?" }, waitSeconds: 45 };

describe.each(Object.keys(TRANSPORTS))("over %s", (transport) => {
  test.each([...OLDER, CURRENT])(
    "a client of %s asks with blank arguments and collects the answer",
    async (revision) => {
      const { company, owner, agent, client, call } = await setUp(transport, revision);
      expect(client.getInstructions()).toContain("wait_for_answer");
      expect((await client.listTools()).tools.map(({ name }) => name)).toContain("request_confirmation");

      const payload = { prompt: "Deploy?", acceptLabel: "" };
      const asking = call("request_confirmation", { ...question, payload, issue: "", decisionKey: null });
      await owner.post(`${(await nextCard(company)).path}/reject`, { reason: "Not today" });
      expect(await asking).toMatchObject({ status: "rejected", result: { reason: "Not today" } });
      await expect.poll(() => wakesOf(agent)).toEqual([]);
    },
  );

  test(`an answer to a wait that a client of ${CURRENT} cancelled stays owed`, async () => {
    const { company, owner, call } = await setUp(transport, CURRENT);
    const cancel = new AbortController();
    const asking = call("request_confirmation", question, { signal: cancel.signal });
    const card = await nextCard(company);
    cancel.abort();
    await expect(asking).rejects.toThrow();
    await call("get_card", { cardId: card.id });
    await owner.post(`${card.path}/accept`, {});

    await call("get_card", { cardId: card.id });
    expect((await call("list_wakes", {})).wakes).toMatchObject([{ interaction: { id: card.id } }]);
  });
});

test(`a restart ends the wait of a client of ${CURRENT}, and says to call again`, async () => {
  const { company, call } = await setUp("http", CURRENT);
  const asking = call("request_confirmation", question);
  await nextCard(company);
  await server.restart();
  expect((await asking).message).toContain("same call again");
});
