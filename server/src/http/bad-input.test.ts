import { expect, onTestFinished, test } from "vitest";
import { startTestServer, useTestServer } from "../testing/index.ts";

const server = useTestServer();

const checklist = (options) =>
  JSON.stringify({ kind: "request_checkbox_confirmation", payload: { version: 1, prompt: "?", options } });
const confirmation = (payload, rest = {}) =>
  JSON.stringify({ kind: "request_confirmation", payload: { version: 1, prompt: "?", ...payload }, ...rest });
const option = (id) => ({ id: String(id), label: "L" });
const cycle = [
  { clientKey: "a", parentClientKey: "b", title: "A" },
  { clientKey: "b", parentClientKey: "a", title: "B" },
];

const postRaw = (key, path, body, type = "application/json") =>
  fetch(`${server.url}/api${path}`, {
    method: "POST",
    body,
    headers: { authorization: `Bearer ${key}`, "content-type": type },
  });

test.each([
  ["malformed JSON", '{"kind": ', 400, /not JSON.*Send a JSON object/],
  ["bytes that aren't UTF-8", Buffer.from([0x22, 0xff, 0x22]), 400, /UTF-8/],
  ["a list", "[]", 400, /Send a card whose kind/],
  ["no body", "", 400, /kind is one of: .*request_confirmation/],
  ["an unknown kind", '{"kind":"request_pizza","payload":{}}', 400, /kind: .*one of: .*request_confirmation/],
  ["a misspelt field", confirmation({}, { resolvePolicy: "anyone" }), 400, /resolvePolicy.*resolverPolicy/],
  ["an unknown payload field", confirmation({ colour: "red" }), 400, /payload: Unknown field .*colour/],
  [
    "201 options",
    checklist(Array.from({ length: 201 }, (_, id) => option(id))),
    400,
    /payload.options: It has 201 entries. Send at most 200/,
  ],
  ["duplicate ids", checklist([option("a"), option("a")]), 400, /payload.options\[1\].id: .*twice/],
  [
    "a cycle of parents",
    JSON.stringify({ kind: "suggest_tasks", payload: { version: 1, tasks: cycle } }),
    400,
    /parentClientKey: .*cycle/,
  ],
  ["a NUL", confirmation({ prompt: "a\0b" }), 400, /payload.prompt: .*NUL/],
  ["half a surrogate pair", confirmation({ prompt: "\ud83d" }), 400, /payload.prompt: .*surrogate/],
  ["a deadline out of range", confirmation({}, { expiresAt: "9999-12-31T23:59:59-23:00" }), 422, /expiresAt/],
  ["a body past 1 MiB", confirmation({ prompt: "x".repeat(1024 * 1024) }), 413, /over 1 MiB/],
  [
    "deep nesting",
    `{"payload":${"[".repeat(200_000)}${"]".repeat(200_000)}}`,
    400,
    /payload.*nested over 32/,
  ],
  ["a flood of values", checklist(Array(300_000).fill(0)), 400, /over 50000 values/],
])("a card with %s is refused with the fix, and nothing is stored", async (_name, body, status, message) => {
  const { agent, newIssue } = await server.newCompany();
  const issue = `/issues/${(await newIssue()).id}`;
  const reply = await postRaw(agent.key, `${issue}/interactions`, body);
  expect([reply.status, await reply.text()]).toEqual([status, expect.stringMatching(message)]);
  expect(await agent.get(`${issue}/interactions`)).toEqual([]);
  expect(await agent.get(`${issue}/activity`)).toHaveLength(1);
});

test("a byte order mark changes nothing, and a form post is told to send JSON", async () => {
  const { agent } = await server.newCompany();
  const ask = "/companies/current/interactions";
  expect((await postRaw(agent.key, ask, `\uFEFF${confirmation({})}`)).status).toBe(201);
  expect(
    await (await postRaw(agent.key, ask, "a=b", "application/x-www-form-urlencoded")).json(),
  ).toMatchObject({ code: "unsupported_media_type" });
});

test("malformed ids and queries name the parameter", async () => {
  const { agent, ask, path } = await server.newCompany();
  const { issueId } = await ask();
  const cases = [
    [`/issues/${issueId}/interactions/nope`, 400, "interactionId"],
    ["/issues/nope", 404, "no issue"],
    ["/issues/a%00b", 400, "NUL"],
    ["/issues/%E0%A4%A", 400, "not a valid url"],
    ["/companies/nope/issues", 404, "companyId"],
    [`${path}/issues?limit=1e9`, 400, "limit"],
    [`${path}/issues?q=a%00`, 400, "NUL"],
    [`${path}/issues?after=${agent.id}`, 422, "after"],
    ["/nowhere", 404, "no route"],
  ];
  for (const [url, status, words] of cases) {
    const reply = await agent.send("GET", url);
    expect([url, reply.status, JSON.stringify(reply.body)]).toEqual([
      url,
      status,
      expect.stringContaining(words),
    ]);
  }
});

test("a 500 names its request, as its header does, and nothing of the fault", async () => {
  const faulty = ({ app }) =>
    void app.get("/mcp", { config: { need: "read" } }, () => Promise.reject(new Error("the inner cause")));
  const broken = await startTestServer({ env: { ASKTHREAD_LOG_LEVEL: "silent" }, rootFeatures: [faulty] });
  onTestFinished(() => broken.stop());
  const { agent } = await broken.newCompany();
  const reply = await fetch(`${broken.url}/mcp`, { headers: { authorization: `Bearer ${agent.key}` } });
  const { error, details } = await reply.json();
  const requestId = reply.headers.get("x-request-id");
  expect([reply.status, error, details]).toEqual([
    500,
    `The server failed. Its log has the cause, under request ${requestId}.`,
    { code: "internal_error", requestId },
  ]);
});

test("a key over its rate is told when to come back, and other keys go on", async () => {
  const limited = await startTestServer({ env: { ASKTHREAD_RATE_LIMIT: "5" } });
  try {
    const { agent, owner } = await limited.newCompany();
    const replies = await Promise.all(Array.from({ length: 8 }, () => agent.send("GET", "/agents/me")));
    const refused = replies.filter((reply) => reply.status === 429);
    expect(refused).toHaveLength(3);
    expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await owner.send("GET", "/me")).status).toBe(200);
  } finally {
    await limited.stop();
  }
});
