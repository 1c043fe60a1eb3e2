import { createClient } from "@askthread/client";
import { kinds, requestConfirmation, requestItemVerdicts } from "@askthread/shared";
import { answeredCard, cardStates, endedCard, pendingCard } from "@askthread/shared/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { afterEach, expect, test, vi } from "vitest";
import { cardInWords } from "./card-result.ts";
import { createToolServer } from "./server.ts";

afterEach(() => vi.useRealTimers());

async function mcpClient(fetch, delivered = true) {
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  const connect = () => createClient({ url: "http://askthread.invalid", fetch });
  await createToolServer({ version: "1", connect, delivered: async () => delivered }).connect(serverSide);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(clientSide);
  return client;
}

const pending = pendingCard(requestConfirmation);

/** Stands in for the server where time is faked: it holds a wait until `answerAt`, as the real one does. */
function answeringAt(answerAt, requests = []) {
  return async (url, { method }) => {
    requests.push(`${method} ${url}`);
    const wait = Number(new URL(url).searchParams.get("wait")) * 1000;
    if (wait) await new Promise((resolve) => setTimeout(resolve, Math.min(wait, answerAt - Date.now())));
    return Response.json(Date.now() >= answerAt ? answeredCard(pending) : pending);
  };
}

async function timedWait(client) {
  const started = Date.now();
  const call = client
    .callTool({ name: "wait_for_answer", arguments: { cardId: pending.id, waitSeconds: 600 } })
    .then((reply) => ({
      ...reply.structuredContent,
      isError: reply.isError,
      seconds: (Date.now() - started) / 1000,
    }));
  await vi.waitUntil(
    async () => {
      await vi.advanceTimersByTimeAsync(1000);
      return Promise.race([call, false]);
    },
    { interval: 1, timeout: 50_000 },
  );
  return call;
}

test("an answer after 130 s reaches a client with a 60 s limit, through waits that each end within 50 s", async () => {
  vi.useFakeTimers();
  const requests = [];
  const client = await mcpClient(answeringAt(Date.now() + 130_000, requests));
  const waits = [await timedWait(client), await timedWait(client), await timedWait(client)];

  expect(waits.map(({ status }) => status)).toEqual(["pending", "pending", "accepted"]);
  expect(waits.filter(({ seconds, isError }) => seconds > 50 || isError)).toEqual([]);
  expect(waits[0].message).toContain(`call wait_for_answer with cardId "${pending.id}"`);
  await expect
    .poll(() => requests.filter((line) => line.startsWith("POST")))
    .toEqual([expect.stringMatching(/ack$/)]);
});

test("a wait on a server that hangs still returns pending within 50 s", async () => {
  vi.useFakeTimers();
  const client = await mcpClient(async (url, { signal }) => {
    if (url.includes("wait="))
      await new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
    return Response.json(pending);
  });
  const { status, seconds } = await timedWait(client);
  expect(status).toBe("pending");
  expect(seconds).toBeLessThanOrEqual(50);
});

test("an answer whose reply didn't go out is not acknowledged", async () => {
  const requests = [];
  const client = await mcpClient(answeringAt(0, requests), false);
  await client.callTool({ name: "wait_for_answer", arguments: { cardId: pending.id } });
  await client.ping();
  expect(new Set(requests.map((line) => line.split(" ")[0]))).toEqual(new Set(["GET"]));
});

test("the tool list is under 25 KB, and each kind's listed schema takes its example but not an empty payload", async () => {
  const list = await (await mcpClient()).listTools();
  expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(25_000);
  for (const { name, guide } of kinds) {
    const { inputSchema } = list.tools.find((tool) => tool.name === name);
    const validate = new AjvJsonSchemaValidator().getValidator(inputSchema);
    expect(validate({ payload: guide.example }).errorMessage).toBeUndefined();
    expect(validate({ payload: {} }).valid).toBe(false);
  }
});

test.each(kinds)("no ending of $name reads as an answer", (kind) => {
  const { stale, superseded, expired, withdrawn, resolved } = cardStates(kind);
  for (const card of [stale, superseded, expired, withdrawn]) {
    expect(cardInWords(card)).toMatch(/^The card ended without an answer/);
  }
  expect(cardInWords(resolved)).toMatch(/^The person (accepted|answered) the card/);
});

test("verdicts saved before a card ended are not reported as nothing", () => {
  const verdicts = [{ id: "r-1041", verdict: "approve" }];
  const partial = answeredCard(pendingCard(requestItemVerdicts), { action: "verdicts", verdicts });
  expect(cardInWords(endedCard(partial, { outcome: "withdrawn", reason: null }))).toBe(
    "The card ended with only part of an answer. Withdrawn. Nothing was decided but this: Order 1041: torn tent: approved.",
  );
});
