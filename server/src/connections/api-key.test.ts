import { gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startService } from "../../../tests/support/outside-service.ts";
import { refusePrivateAddresses, useTestServer } from "../testing/index.ts";

const KEY = "hd_live/7Qm+secret";
const server = useTestServer();
let service;
beforeAll(async () => {
  service = await startService();
});
afterAll(() => service.close());

async function setUp(auth = {}) {
  service.reset();
  const company = await server.newCompany();
  const { owner, agent, path } = company;
  const baseUrl = `${service.url}/api`;
  await owner.post(`${path}/services`, {
    slug: "helpdesk",
    name: "Helpdesk",
    baseUrl,
    auth: { type: "api_key", ...auth },
  });

  async function request({ payload = {}, ...fields } = {}, asker = agent) {
    const asked = { version: 1, serviceSlug: "helpdesk", reason: "To read tickets", ...payload };
    const card = await asker.post(`${path}/interactions`, {
      kind: "connection_intent",
      payload: asked,
      ...fields,
    });
    const route = `/connection-intents/${card.id}`;
    return {
      ...card,
      route,
      complete: (body, person = owner) => person.send("POST", `${route}/complete`, body),
    };
  }
  const connect = async (person?) => (await (await request()).complete({ apiKey: KEY }, person)).body;
  const call = (body = {}, caller = agent) =>
    caller.send("POST", `${path}/services/helpdesk/call`, { path: "/tickets", ...body });
  const stored = async () => [
    await owner.get(`${path}/connections`),
    await owner.get(`${path}/connection-grants`),
  ];
  return { ...company, request, connect, call, stored };
}

const refusal = ({ status, body }) => `${status} ${body.code}`;

describe("telling connections apart", () => {
  it("numbers those without a name, and lets their maker or an owner rename them", async () => {
    const { owner, path, request, connect, addPerson } = await setUp();
    const member = await addPerson("member");
    const owners = (await connect()).result.connectionId;
    const members = (await connect(member)).result.connectionId;
    await (await request()).complete({ apiKey: KEY, name: "Read-only" });
    const names = async () => (await owner.get(`${path}/connections`)).map(({ name }) => name).sort();
    expect(await names()).toEqual(["Helpdesk", "Helpdesk (2)", "Read-only"]);

    const rename = (person, id, name) => person.send("PATCH", `${path}/connections/${id}`, { name });
    expect(refusal(await rename(member, owners, "Mine now"))).toBe("403 forbidden");
    expect((await rename(member, members, "Support")).body).toMatchObject({ id: members, name: "Support" });
    await rename(owner, members, "Support desk");
    expect(await names()).toEqual(["Helpdesk", "Read-only", "Support desk"]);
  });
});

describe("connection_intent with an API key", () => {
  it("grants to the asker alone, wakes it, and adds the key to its calls", async () => {
    const { agent, path, connect, call, addAgent } = await setUp();
    expect(refusal(await call())).toBe("403 grant_required");

    const card = await connect();
    expect(card).toMatchObject({ status: "accepted", result: { outcome: "connected" } });
    expect(await agent.get("/agents/me/wakes")).toMatchObject([{ interaction: { result: card.result } }]);
    expect(await agent.get(`${path}/services`)).toMatchObject([{ slug: "helpdesk", granted: true }]);

    const reply = await call({ method: "patch", path: "/tickets/7?x=1", body: { status: "solved" } });
    expect(reply.body).toMatchObject({ status: 200, body: '{"tickets":3}', encoding: "utf8" });
    expect(refusal(await call({}, await addAgent()))).toBe("403 grant_required");
    expect(service.requests).toMatchObject([
      {
        method: "PATCH",
        url: "/api/tickets/7?x=1",
        headers: { authorization: `Bearer ${KEY}`, "content-type": "application/json" },
        body: '{"status":"solved"}',
      },
    ]);
  });

  it("keeps the key out of every table and reply", async () => {
    const { connect, call, stored } = await setUp();
    const seen = [await connect(), await call(), await stored()];
    const { db } = server.services;
    const tables = await db.execute(sql`select tablename from pg_tables where schemaname = 'public'`);
    for (const { tablename } of tables.rows) {
      seen.push((await db.execute(sql`select * from ${sql.identifier(tablename)}`)).rows);
    }
    expect(JSON.stringify(seen)).toContain("sealed_credential");
    expect(JSON.stringify(seen)).not.toContain("7Qm");
  });

  it("does not repeat a key that it refuses", async () => {
    const { body } = await (await (await setUp()).request()).complete({ apiKey: `${KEY}\nmore` });
    expect(body.details[0].message).toBe(
      "apiKey: It holds a line break or a character outside ASCII. Copy it again.",
    );
  });

  it("is accepted by no agent, viewer or stranger, and through no other route", async () => {
    const { owner, agent, request, addPerson, stored } = await setUp();
    const card = await request({ resolverPolicy: "anyone" });
    const ordinary = `/issues/${card.issueId}/interactions/${card.id}/accept`;
    const attempts = [
      await card.complete({ apiKey: KEY }, agent),
      await card.complete({ apiKey: KEY }, await addPerson("viewer")),
      await card.complete({ apiKey: KEY }, (await server.newCompany()).owner),
      await owner.send("POST", ordinary, { connectionId: card.id }),
    ];
    expect(attempts.map(refusal)).toEqual([
      "403 interaction_governed_action_denied",
      "403 forbidden",
      "404 interaction_not_found",
      "403 interaction_governed_action_denied",
    ]);
    expect(await stored()).toEqual([[], []]);
  });

  it("stores no credential for a card that has lapsed, was declined or has no agent to grant to", async () => {
    const { owner, request, stored } = await setUp();
    const overdue = await request({ expiresAt: server.clock.fromNow(600_000) });
    const declined = await request();
    const { result } = await owner.post(`${declined.route}/decline`, { reason: "Use the export" });
    expect(result).toEqual({ version: 1, outcome: "declined", reason: "Use the export" });
    server.skipTime(600_001);

    const refusals = [];
    for (const card of [overdue, declined, await request({}, owner)])
      refusals.push(refusal(await card.complete({ apiKey: KEY })));
    expect(refusals).toEqual([
      "409 interaction_expired",
      "409 interaction_already_resolved",
      "422 unprocessable",
    ]);
    expect(await stored()).toEqual([[], []]);
  });

  it("takes the same answer again after a lost reply, and makes and wakes nothing more", async () => {
    const { agent, request, stored } = await setUp();
    const card = await request();
    const complete = () => card.complete({ apiKey: KEY, name: "Read-only", note: "For a week" });
    const replies = [...(await Promise.all([complete(), complete()])), await complete()];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(new Set(replies.map(({ body }) => body.result.connectionId)).size).toBe(1);
    expect((await stored()).map((list) => list.length)).toEqual([1, 1]);
    expect(await agent.get("/agents/me/wakes")).toHaveLength(1);
  });

  it("makes one connection of answers that race", async () => {
    const { request, stored } = await setUp();
    const card = await request();
    const replies = await Promise.all(["one", "two", "three"].map((apiKey) => card.complete({ apiKey })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await stored()).map((list) => list.length)).toEqual([1, 1]);
  });

  it("lets a member grant their own connection, and an owner anyone's", async () => {
    const { owner, request, connect, call, addPerson, addAgent } = await setUp();
    const [maker, colleague, second] = [await addPerson(), await addPerson(), await addAgent()];
    const { connectionId } = (await connect(maker)).result;
    const card = await request({}, second);
    const offered = async (person) => (await person.get(card.route)).connections.map(({ id }) => id);
    expect(await Promise.all([maker, owner, colleague, second].map(offered))).toEqual([
      [connectionId],
      [connectionId],
      [],
      [],
    ]);

    expect(refusal(await card.complete({ connectionId }, colleague))).toBe("422 unprocessable");
    expect((await card.complete({ connectionId }, maker)).body.result).toMatchObject({ connectionId });
    expect((await call({}, second)).body.status).toBe(200);
  });

  it("grants no connection of another service or company", async () => {
    const { owner, path, request, connect } = await setUp();
    await owner.post(`${path}/services`, {
      slug: "wiki",
      name: "Wiki",
      baseUrl: service.url,
      auth: { type: "api_key" },
    });
    const card = await request({ payload: { serviceSlug: "wiki" } });
    for (const { result } of [await connect(), await (await setUp()).connect()]) {
      expect(refusal(await card.complete({ connectionId: result.connectionId }))).toBe("422 unprocessable");
    }
  });

  it("waits for an owner to set up a service that is missing", async () => {
    const { owner, request } = await setUp();
    const card = await request({ payload: { serviceSlug: "wiki" } });
    expect(await owner.get(card.route)).toEqual({ service: null, connections: [], consent: null });
    expect((await card.complete({ apiKey: KEY })).body.error).toContain("An owner adds one under Settings");
  });
});

describe("a grant", () => {
  it("is listed, audited and revoked, and a repeated answer doesn't bring it back", async () => {
    const { owner, agent, path, request, call, stored } = await setUp();
    const card = await request();
    await card.complete({ apiKey: KEY });
    await call({ path: "/tickets?q=private" });
    const [, [grant]] = await stored();
    expect(grant).toMatchObject({
      agentId: agent.id,
      grantedByUserId: owner.id,
      lastUsedAt: expect.any(String),
    });

    const route = `${path}/connection-grants/${grant.id}`;
    expect(refusal(await agent.send("DELETE", route))).toBe("403 forbidden");
    const stranger = await server.newCompany();
    expect((await stranger.owner.send("DELETE", route.replace(path, stranger.path))).status).toBe(404);
    await owner.delete(route);
    expect((await card.complete({ apiKey: KEY })).status).toBe(200);
    expect(refusal(await call())).toBe("403 grant_required");

    const log = (await owner.get(`${path}/activity?entityType=connection`)).reverse();
    expect(log.map(({ action }) => action.replace("connection.", ""))).toEqual([
      "created",
      "granted",
      "called",
      "revoked",
    ]);
    expect(log[2].details).toEqual({ serviceSlug: "helpdesk", method: "GET", path: "/api/tickets" });
  });

  it.each([
    ["its connection is removed", ({ connectionId }) => `/connections/${connectionId}`],
    ["its service is removed", () => "/services/helpdesk"],
    ["whoever connected it leaves", ({ makerId }) => `/members/${makerId}`],
  ])("stops working when %s", async (_when, routeOf) => {
    const { owner, path, connect, call, addPerson } = await setUp();
    const maker = await addPerson();
    const route = path + routeOf({ ...(await connect(maker)).result, makerId: maker.id });
    expect(refusal(await (await addPerson()).send("DELETE", route))).toBe("403 forbidden");
    await owner.delete(route);
    expect([403, 404]).toContain((await call()).status);
    expect((await owner.get(`${path}/connections`)).filter(({ status }) => status === "active")).toEqual([]);
    expect(service.requests).toEqual([]);
  });

  it("is replaced by a newer one", async () => {
    const { request, connect, call, stored } = await setUp({ header: "X-Api-Key" });
    await connect();
    await (await request()).complete({ apiKey: "newer" });
    await call({ headers: { "x-api-key": "the agent's own" } });
    expect((await stored())[1]).toHaveLength(1);
    expect(service.requests[0].headers["x-api-key"]).toBe("newer");
  });
});

describe("a call", () => {
  let company;
  beforeAll(async () => {
    company = await setUp();
    await company.connect();
  });
  async function callWith(reply, body?) {
    service.reset(reply);
    return company.call(body);
  }

  it.each([[{ path: "../admin" }], [{ headers: { Host: "example.com" } }], [{ body: "on a GET" }]])(
    "with %j never leaves",
    async (body) => {
      expect(refusal(await callWith(undefined, body))).toBe("422 unprocessable");
      expect(service.requests).toEqual([]);
    },
  );

  it("follows no redirect", async () => {
    const { body } = await callWith((_request, response) =>
      response.writeHead(307, { location: "/elsewhere" }).end(),
    );
    expect(body).toMatchObject({ status: 307, headers: { location: "/elsewhere" } });
    expect(service.requests).toHaveLength(1);
  });

  it("strikes the key out of a reply that repeats it, and withholds cookies", async () => {
    const headers = {
      "content-encoding": "gzip",
      "set-cookie": "session=1",
      link: `/?key=${encodeURIComponent(KEY)}`,
    };
    const text = `鍵 ${KEY} or ${KEY.replace("/", "\\/")}`;
    const { body } = await callWith((_request, response) =>
      response.writeHead(401, headers).end(gzipSync(text)),
    );
    expect(body).toMatchObject({
      status: 401,
      body: "鍵 [redacted] or [redacted]",
      headers: { link: "/?key=[redacted]" },
    });
    expect(body.headers).not.toHaveProperty("set-cookie");
    expect(service.requests).toHaveLength(1);
  });

  it("returns bytes that are not text as base64", async () => {
    const { body } = await callWith((_request, response) => response.end(Buffer.from([0xff, 0, 0xfe])));
    expect(body).toMatchObject({ body: "/wD+", encoding: "base64" });
  });

  it.each([
    ["over 5 MiB", (_request, response) => response.end(Buffer.alloc(5 * 1024 * 1024 + 1))],
    ["can't be reached", (_request, response) => response.destroy()],
  ])("says when the service is %s", async (message, reply) => {
    const { status, body } = await callWith(reply);
    expect([status, body.error]).toEqual([502, expect.stringContaining(message)]);
  });
});

describe("a service", () => {
  const wiki = { slug: "wiki", name: "Wiki", baseUrl: "https://wiki.example.com", auth: { type: "api_key" } };

  it.each([
    [{ baseUrl: "http://wiki.example.com" }, 400],
    [{ baseUrl: "https://me:secret@wiki.example.com" }, 400],
    [{ baseUrl: "wiki.example.com" }, 400],
    [{ auth: { type: "oauth2", clientId: "id", tokenUrl: "https://example.com/token" } }, 400],
    [{ slug: "HelpDesk" }, 409],
  ])("with %j is refused", async (fields, status) => {
    const { owner, path } = await setUp();
    expect((await owner.send("POST", `${path}/services`, { ...wiki, ...fields })).status).toBe(status);
  });

  it("is set up by owners only, and keeps its address", async () => {
    const { owner, agent, path, addPerson } = await setUp();
    for (const caller of [agent, await addPerson()]) {
      expect(refusal(await caller.send("POST", `${path}/services`, wiki))).toBe("403 forbidden");
    }
    const route = `${path}/services/helpdesk`;
    expect((await owner.send("PATCH", route, { baseUrl: wiki.baseUrl })).status).toBe(400);
    expect(await owner.patch(route, { name: "Support" })).toMatchObject({
      name: "Support",
      baseUrl: `${service.url}/api`,
    });
  });
});

it("a server that others can reach calls no service on a private address", async () => {
  const { owner, path, connect, call } = await setUp();
  await connect();
  refusePrivateAddresses(server);
  expect((await call()).status).toBe(502);
  const another = { slug: "other", name: "Other", baseUrl: service.url, auth: { type: "api_key" } };
  await expect(owner.post(`${path}/services`, another)).rejects.toThrow("ASKTHREAD_ALLOW_PRIVATE_URLS");
});
