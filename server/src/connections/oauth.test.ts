import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { OAUTH_CLIENT, startProvider, startService } from "../../../tests/support/outside-service.ts";
import { createClock, HOUR, MINUTE } from "../platform/clock.ts";
import { refusePrivateAddresses, useTestServer } from "../testing/index.ts";
import { credentialFrom } from "./credentials.ts";

const server = useTestServer();
let service;
let provider;
beforeAll(async () => {
  service = await startService();
  provider = await startProvider(`${server.url}/connections/callback`);
});
afterAll(() => Promise.all([service.close(), provider.close()]));

async function setUp(auth = {}, clientSecret = OAUTH_CLIENT.secret) {
  provider.grants.length = 0;
  service.reset(async ({ headers }, response) => {
    const valid = await provider.accepts(headers.authorization.replace("Bearer ", ""));
    response.writeHead(valid ? 200 : 401).end();
  });
  const company = await server.newCompany();
  const { owner, agent, path } = company;
  const scopes = ["openid", "offline_access"];
  await owner.post(`${path}/services`, {
    slug: "helpdesk",
    name: "Helpdesk",
    baseUrl: service.url,
    auth: { type: "oauth2", issuer: provider.url, clientId: OAUTH_CLIENT.id, scopes, ...auth },
    clientSecret,
  });
  const card = await company.ask({
    kind: "connection_intent",
    payload: { version: 1, serviceSlug: "helpdesk", reason: "Tickets" },
  });
  const route = `/connection-intents/${card.id}`;

  const begin = async (body?) => (await owner.post(`${route}/authorize`, body)).authorizationUrl;
  const finish = (query, person = owner) => person.send("POST", "/connections/callback", { query });
  return {
    ...company,
    card,
    route,
    begin,
    finish,
    connect: async (options?) => (await finish(await provider.consent(await begin(), options))).body,
    call: async () => (await agent.send("POST", `${path}/services/helpdesk/call`, { path: "/tickets" })).body,
    consent: async () => (await agent.get(route)).consent,
  };
}

const grantTypes = () => provider.grants.map(({ type }) => type);

describe("connection_intent with OAuth", () => {
  it("connects with PKCE, keeps the note, and shows the tokens to nobody", async () => {
    const { owner, agent, path, route, begin, finish, call, consent } = await setUp();
    const authorizationUrl = await begin({ name: "Support login", note: "Read only, please" });
    expect(new URL(authorizationUrl).searchParams.get("code_challenge_method")).toBe("S256");
    expect(await consent()).toMatchObject({ state: "authorizing", userId: owner.id, entered: null });
    expect((await owner.get(route)).consent.entered).toEqual({
      name: "Support login",
      note: "Read only, please",
    });

    const { body: card } = await finish(await provider.consent(authorizationUrl));
    expect(card).toMatchObject({
      status: "accepted",
      result: { outcome: "connected", note: "Read only, please" },
    });
    expect((await call()).status).toBe(200);
    expect(await consent()).toBeNull();

    const lists = ["services", "connections", "activity"].map((list) => owner.get(`${path}/${list}`));
    const shown = JSON.stringify([card, await agent.get("/agents/me/wakes"), await Promise.all(lists)]);
    expect(shown).toContain("Support login");
    const [{ access_token, refresh_token }] = provider.grants;
    for (const secret of [access_token, refresh_token, OAUTH_CLIENT.secret])
      expect(shown).not.toContain(secret);
  });

  it("connects to a provider without discovery", async () => {
    const endpoints = {
      issuer: undefined,
      authorizationUrl: `${provider.url}/auth`,
      tokenUrl: `${provider.url}/token`,
    };
    const { connect, call } = await setUp(endpoints);
    await connect();
    expect((await call()).status).toBe(200);
  });

  it("keeps both of two changes that are made to a service at once", async () => {
    const { owner, path, connect } = await setUp({}, "mistyped");
    const change = (body) => owner.patch(`${path}/services/helpdesk`, body);
    await Promise.all([change({ clientSecret: OAUTH_CLIENT.secret }), change({ name: "Support desk" })]);
    expect(await owner.get(`${path}/services`)).toMatchObject([{ name: "Support desk" }]);
    expect((await connect()).status).toBe("accepted");
  });

  it("stays pending when consent is denied, says so, and can be tried again", async () => {
    const { agent, connect, consent } = await setUp();
    expect((await connect({ allow: false })).status).toBe("pending");
    expect(await consent()).toMatchObject({
      state: "denied",
      detail: expect.stringContaining("access_denied"),
    });
    expect(await agent.get("/agents/me/wakes")).toEqual([]);
    expect((await connect()).status).toBe("accepted");
  });

  it("stays pending when consent is abandoned, says so, and takes no late code", async () => {
    const { begin, finish, consent } = await setUp();
    const query = await provider.consent(await begin());
    server.skipTime(10 * MINUTE);
    expect((await consent()).state).toBe("abandoned");
    expect((await finish(query)).body.status).toBe("pending");
    expect(grantTypes()).toEqual([]);
  });

  it("says when the client secret is wrong, and works once an owner has changed it", async () => {
    const { owner, path, connect, consent } = await setUp({}, "mistyped");
    expect((await connect()).status).toBe("pending");
    expect(await consent()).toMatchObject({
      state: "failed",
      detail: expect.stringContaining("invalid_client"),
    });
    await owner.patch(`${path}/services/helpdesk`, { clientSecret: OAUTH_CLIENT.secret });
    expect((await connect()).status).toBe("accepted");
  });

  it("says when the issuer is no provider", async () => {
    const { begin } = await setUp({ issuer: `${provider.url}/nothing` });
    await expect(begin()).rejects.toThrow(/502 .*An owner should check its settings/);
  });

  it("is begun by no agent, and finished once, by whoever began", async () => {
    const { agent, route, begin, finish, addPerson } = await setUp();
    expect((await agent.send("POST", `${route}/authorize`)).status).toBe(403);
    const query = await provider.consent(await begin());
    const replies = [
      await finish(query, await addPerson()),
      await finish(query, agent),
      await finish(query.replace("state=", "state=x")),
      await finish(query),
      await finish(query),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 200, 404]);
  });

  it("redeems a code once when its callback is repeated, and keeps the connection working", async () => {
    const { owner, agent, path, begin, finish, call } = await setUp();
    const query = await provider.consent(await begin());
    const replies = [...(await Promise.all([finish(query), finish(query)])), await finish(query)];
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    expect(grantTypes()).toEqual(["authorization_code"]);
    expect(await owner.get(`${path}/connections`)).toHaveLength(1);
    expect(await agent.get("/agents/me/wakes")).toHaveLength(1);
    expect((await call()).status).toBe(200);
  });

  it("redeems no code for a card that was withdrawn meanwhile", async () => {
    const { agent, card, begin, finish } = await setUp();
    const query = await provider.consent(await begin());
    await agent.post(`${card.path}/withdraw`);
    expect((await finish(query)).status).toBe(409);
    expect(grantTypes()).toEqual([]);
  });
});

describe("an OAuth token", () => {
  it.each([
    [3600, "1970-01-01T00:59:00.000Z"],
    [10, "1970-01-01T00:00:09.000Z"],
    [undefined, undefined],
    [0, undefined],
    [1e15, undefined],
  ])("that lives %s s is due at %s", (lifetimeSeconds, refreshAt) => {
    const credential = credentialFrom(
      { accessToken: "token", lifetimeSeconds },
      createClock(() => 0),
    );
    expect(credential).toEqual({ secret: "token", refreshAt });
  });

  it("is refreshed once for calls that find it due together, and again an hour later", async () => {
    const { connect, call } = await setUp();
    await connect();
    for (const refreshes of [1, 2]) {
      server.skipTime(HOUR);
      const replies = await Promise.all(Array.from({ length: 5 }, call));
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
      expect(provider.grants).toHaveLength(1 + refreshes);
      expect(service.requests.at(-1).headers.authorization).toBe(
        `Bearer ${provider.grants.at(-1).access_token}`,
      );
    }
  });

  it("is refreshed when the service rejects it early", async () => {
    const { connect, call } = await setUp();
    await connect();
    await provider.revokeAccessToken(provider.grants[0].access_token);
    expect((await call()).status).toBe(200);
    expect(grantTypes()).toEqual(["authorization_code", "refresh_token"]);
  });

  it.each([
    ["its refresh token is revoked", {}],
    ["it has no refresh token", { scopes: ["openid"] }],
  ])("expires its connection when %s", async (_when, auth) => {
    const { owner, agent, path, connect, call } = await setUp(auth);
    await connect();
    const [{ refresh_token }] = provider.grants;
    if (refresh_token) await provider.revokeRefreshToken(refresh_token);
    server.skipTime(HOUR);
    expect((await call()).code).toBe("grant_required");
    expect(await owner.get(`${path}/connections`)).toMatchObject([{ status: "expired" }]);
    expect(await agent.get(`${path}/services`)).toMatchObject([{ granted: false }]);
  });

  it("outlives a refresh that fails for another reason", async () => {
    const { owner, path, connect, call } = await setUp();
    await connect();
    server.skipTime(HOUR);
    await owner.patch(`${path}/services/helpdesk`, { clientSecret: "mistyped" });
    expect((await call()).code).toBe("service_failed");
    await owner.patch(`${path}/services/helpdesk`, { clientSecret: OAUTH_CLIENT.secret });
    expect((await call()).status).toBe(200);
  });
});

it.each(["discovered", "given"])(
  "a server that others can reach calls no provider whose private endpoints are %s",
  async (how) => {
    const given = { authorizationUrl: `${provider.url}/auth`, tokenUrl: `${provider.url}/token` };
    const { begin, finish, consent } = await setUp(how === "given" ? given : {});
    const query = await provider.consent(await begin());
    refusePrivateAddresses(server);
    expect((await finish(query)).body.status).toBe("pending");
    expect([(await consent()).state, grantTypes()]).toEqual(["failed", []]);
  },
);
