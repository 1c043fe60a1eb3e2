import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { kinds, requestConfirmation } from "@askthread/shared";
import { answeredCard, pendingCard } from "@askthread/shared/testing";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "./index.ts";
import { KINDS_BY_METHOD } from "./method-names.ts";

const pending = pendingCard(requestConfirmation);
const accepted = answeredCard(pending);
const HANG_UP = { hangUp: true };
const busy = { status: 503, body: { error: "Busy.", code: "unavailable", details: {} } };

/** A server that gives these replies in turn, to make failures that a real one can't be asked for. */
async function scripted(...replies) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    seen.push({ line: `${request.method} ${request.url}`, body: body && JSON.parse(body), at: Date.now() });
    const reply = replies.shift() ?? { body: {} };
    if (reply.hangUp) return request.socket.destroy();
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.text ?? JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return { seen, url, client: createClient({ url, apiKey: "key" }) };
}

test("an ask whose reply is lost is sent again under the same key, and the next ask gets another", async () => {
  const { client, seen } = await scripted(HANG_UP, busy, { body: pending }, { body: pending });
  const ask = { kind: pending.kind, payload: pending.payload };
  await client.interactions.create(ask);
  await client.interactions.create(ask);
  const [first, second, third, next] = seen.map(({ body }) => body.idempotencyKey);
  expect([second, third]).toEqual([first, first]);
  expect(next).not.toBe(first);
});

test.each([
  ["a comment", (client) => client.comments.add("A-1", { body: "Hi" })],
  ["an edit with a comment", (client) => client.issues.update("A-1", { comment: "Hi" })],
  ["a link, which has no body", (client) => client.me.createSignInLink()],
  ["a project", (client) => client.call("POST /companies/:companyId/projects", { body: { name: "A" } })],
])("%s whose reply is lost is sent again under one key, and the next gets another", async (_, create) => {
  const { client, seen } = await scripted(HANG_UP, { body: {} }, { body: {} });
  await create(client);
  await create(client);
  const [first, again, next] = seen.map(({ body }) => body.idempotencyKey);
  expect([typeof first, again]).toEqual(["string", first]);
  expect(next).not.toBe(first);
});

test("a create keeps the key that it is given, and an edit is never sent twice", async () => {
  const { client, seen } = await scripted({ body: {} }, HANG_UP);
  await client.issues.create({ title: "A", idempotencyKey: "mine" });
  await expect(client.issues.update("A-1", { status: "todo" })).rejects.toMatchObject({
    code: "unreachable",
  });
  expect(seen.map(({ body }) => body)).toEqual([{ title: "A", idempotencyKey: "mine" }, { status: "todo" }]);
});

test("a read waits out Retry-After, unless that is over a minute", async () => {
  const limited = (seconds) => ({
    status: 429,
    headers: { "retry-after": seconds },
    body: { error: "Slow down.", code: "rate_limited" },
  });
  const { client, seen } = await scripted(limited("1"), { body: [] }, limited("3600"));
  expect(await client.issues.list()).toEqual([]);
  expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(1000);
  await expect(client.issues.list()).rejects.toMatchObject({ status: 429, retryAfterMs: 3_600_000 });
});

test("a validation error reads as its faults", async () => {
  const details = [
    { path: ["title"], message: "title: It is missing." },
    { path: ["status"], message: "status: It is 3." },
  ];
  const body = { error: "Validation error", code: "validation_error", details };
  const { client } = await scripted({ status: 400, body });
  await expect(client.issues.create({})).rejects.toMatchObject({
    message: "title: It is missing. status: It is 3.",
    status: 400,
    issues: details,
  });
});

test("another program's page is reported as not Askthread", async () => {
  const { client, url } = await scripted({ text: "<html>" });
  await expect(client.issues.list()).rejects.toThrow(`The reply from ${url} (HTTP 200) isn't Askthread's`);
});

test("a key with a line break is refused without being repeated", () => {
  expect(() => createClient({ apiKey: "sec\nret" })).toThrow(/^The key holds a space/);
});

test("an id stays one segment of the path", async () => {
  const { client, seen } = await scripted();
  await client.targets.move("A-1", "../x?y#z", "1");
  expect(seen[0].line).toBe("PUT /api/issues/A-1/targets/..%2Fx%3Fy%23z");
  expect(() => client.targets.move("A-1", "..", "1")).toThrow("can't be an id");
});

test("a wait outlasts more failures than a read would, and reports the outage once", async () => {
  const { url } = await scripted(HANG_UP, busy, { body: accepted });
  const outages = [];
  const client = createClient({ url, retries: 0 });
  expect(await client.interactions.wait(pending, { onOutage: (error) => outages.push(error) })).toEqual(
    accepted,
  );
  expect(outages).toHaveLength(1);
});

test("a wait stops when its key is revoked", async () => {
  const { client } = await scripted({ status: 401, body: { error: "Revoked.", code: "unauthorized" } });
  await expect(client.interactions.wait(pending)).rejects.toThrow("Revoked.");
});

test("a result is acknowledged only after its handler has succeeded", async () => {
  const round = [{ body: pending }, { body: accepted }];
  const { client, seen } = await scripted(...round, ...round);
  const acknowledged = () => seen.filter(({ line }) => line.endsWith("/ack")).length;
  const failing = { onResult: () => Promise.reject(new Error("Disk full")) };
  await expect(client.ask.confirmation({ prompt: "Go?" }, failing)).rejects.toThrow("Disk full");
  await client.ask.confirmation({ prompt: "Go?" }, { onResult: () => expect(acknowledged()).toBe(0) });
  expect(acknowledged()).toBe(1);
});

test("every kind has a method of its own, and a wrong name lists them", async () => {
  expect(KINDS_BY_METHOD.size).toBe(kinds.length);
  await expect(createClient().ask.checkbox({})).rejects.toThrow(/Use one of: .*checkboxConfirmation/);
});

test("the client bundles for a browser, and loads zod only on demand", async () => {
  const { metafile } = await build({
    entryPoints: [`${import.meta.dirname}/index.ts`],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const loaded = (file) => {
    const { inputs, imports } = metafile.outputs[file];
    const eager = imports.filter(({ kind }) => kind === "import-statement");
    return [...Object.keys(inputs), ...eager.flatMap(({ path }) => loaded(path))];
  };
  expect(loaded("unwritten/index.js").filter((file) => file.includes("node_modules"))).toEqual([]);
});
