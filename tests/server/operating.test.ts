import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../../scripts/rig/ports.ts";
import { callerAt } from "../../server/src/testing/caller.ts";
import { serve } from "../support/askthread.ts";
import { OAUTH_CLIENT, startProvider, startService } from "../support/outside-service.ts";

const CARD = { kind: "request_confirmation", payload: { version: 1, prompt: "Ship it?" } };

async function serveWith(env = {}) {
  const server = await serve({ env });
  onTestFinished(() => server.stop());
  return server;
}

const logOf = (server) => server.output().match(/^\{.*\}$/gm) ?? [];
const tokenOf = (url) => new URL(url).hash.slice(1);

test("at debug level each request is one line under its id, and no secret is in any", async () => {
  const publicUrl = "http://localhost:3100";
  const [provider, service] = [await startProvider(`${publicUrl}/sign-in/callback`), await startService()];
  onTestFinished(() => Promise.all([provider.close(), service.close()]));
  const settings = { ASKTHREAD_METRICS_TOKEN: "m".repeat(32), ASKTHREAD_SECRET_KEY: "5e".repeat(32) };
  const server = await serveWith({
    ...settings,
    ASKTHREAD_LOG_LEVEL: "debug",
    ASKTHREAD_PUBLIC_URL: publicUrl,
    ASKTHREAD_OIDC_ISSUER: provider.url,
    ASKTHREAD_OIDC_CLIENT_ID: OAUTH_CLIENT.id,
    ASKTHREAD_OIDC_CLIENT_SECRET: OAUTH_CLIENT.secret,
    ASKTHREAD_TELEGRAM_API_URL: `http://127.0.0.1:${await freePort()}`,
  });
  const { owner, agent } = server;
  const { operatorToken } = JSON.parse(readFileSync(path.join(server.dataDir, "server.json"), "utf8"));
  const secrets = [owner.key, agent.key, operatorToken, OAUTH_CLIENT.secret, ...Object.values(settings)];
  const secret = (text) => secrets[secrets.push(text) - 1];
  const asBrowser = (route, body, cookie = "") =>
    owner.send("POST", route, body, { authorization: "", cookie });
  function cookieOf({ headers }) {
    const [pair] = headers.getSetCookie().at(-1).split(";");
    secret(pair.split("=")[1]);
    return pair;
  }

  const session = cookieOf(
    await asBrowser("/auth/sign-in", { token: secret(tokenOf(await server.newSignInUrl())) }),
  );
  const invite = secret(tokenOf((await asBrowser("/companies/current/invites", {}, session)).body.url));
  await fetch(`${server.url}/invite%23${invite}`);
  const begun = await asBrowser("/auth/sso", { invite });
  const query = await provider.consent(begun.body.url);
  secret(new URLSearchParams(query).get("code"));
  await fetch(`${server.url}/sign-in/callback${query}`);
  cookieOf(await asBrowser("/auth/sso/callback", { query }, cookieOf(begun)));
  secrets.push(provider.grants[0].access_token, provider.grants[0].id_token);

  await server.run(["login"]);
  await fetch(`${server.url}/metrics`, {
    headers: { authorization: `Bearer ${settings.ASKTHREAD_METRICS_TOKEN}` },
  });
  await callerAt(server.url, secret("a-mistyped-key")).send("GET", `/nowhere?key=${secret("in-a-query")}`);
  await callerAt(server.url, "a-mistyped-key").send("GET", "/me?key=in-a-query");
  const telegram = {
    name: "Chat",
    service: "telegram",
    credentials: { botToken: `1:${secret("a-bot-token")}` },
  };
  expect((await owner.send("POST", "/companies/current/channels", telegram)).status).toBe(422);

  service.reset(({ headers }, response) => response.writeHead(500).end(headers.authorization));
  const desk = { slug: "desk", name: "Desk", baseUrl: service.url, auth: { type: "api_key" } };
  await owner.post("/companies/current/services", desk);
  const payload = { version: 1, serviceSlug: "desk", reason: secret("The words of a card") };
  const card = await agent.post("/companies/current/interactions", { kind: "connection_intent", payload });
  await owner.post(`/connection-intents/${card.id}/complete`, { apiKey: secret("the-desk-key") });
  await agent.post("/companies/current/services/desk/call", { path: "/" });
  const adapterConfig = { url: `${service.url}/${secret("a-webhook-path")}` };
  const hooked = await owner.post("/companies/current/agents", {
    name: "Hooked",
    adapterType: "http",
    adapterConfig,
  });
  await owner.post("/companies/current/issues", { title: "a", status: "todo", assigneeAgentId: hooked.id });
  await expect.poll(() => service.requests.length).toBeGreaterThan(1);

  const { headers, body: me } = await owner.send("GET", "/me");
  const linesOf = () => logOf(server).filter((line) => line.includes(headers.get("x-request-id")));
  await expect
    .poll(() => linesOf().map((line) => JSON.parse(line)))
    .toMatchObject([{ level: "info", req: { method: "GET", path: "/api/me" }, status: 200, caller: me.id }]);
  const log = server.output().replace(/^Sign in: .*/gm, "");
  expect(secrets.filter((each) => log.includes(each))).toEqual([]);
});

test("told to stop, a server is no longer ready, but is alive and serves until its delay is over", async () => {
  const server = await serveWith({ ASKTHREAD_SHUTDOWN_DELAY: "8" });
  const statusOf = async (route) => (await fetch(`${server.url}/api/health${route}`)).status;
  expect(await statusOf("/ready")).toBe(200);
  const exit = server.kill("SIGTERM");
  await expect.poll(() => statusOf("/ready")).toBe(503);
  const [live, health, card] = await Promise.all([
    statusOf("/live"),
    statusOf(""),
    server.agent.post("/companies/current/interactions", CARD),
  ]);
  expect([live, health, card.status]).toEqual([200, 200, "pending"]);
  expect((await exit).exitCode).toBe(0);
});

test("an owner whose key is revoked and deleted recovers from the shell, with or without a server", async () => {
  const server = await serveWith();
  const keyFile = path.join(server.dataDir, "owner.key");
  const me = await server.owner.patch("/me", { email: "ops@example.com" });
  await server.owner.delete(
    `/me/keys/${(await server.owner.get("/me/keys")).find(({ name }) => name === "owner.key").id}`,
  );
  expect((await server.run(["agents", "list"])).stderr).toMatch(/revoked/);
  rmSync(keyFile);

  const from = server.output().length;
  await server.run(["login", "--person", "OPS@example.com"]);
  await expect.poll(() => server.output().slice(from)).toContain("asked for this");
  const link = /Sign in: (\S+)/.exec(server.output().slice(from))[1];
  expect((await server.agent.post("/auth/sign-in", { token: tokenOf(link) })).id).toBe(me.id);
  const keys = [(await server.run(["login", "--key"])).stdout];
  await server.kill("SIGTERM");
  keys.push((await server.run(["login", "--key", "--person", "Owner"])).stdout);
  await server.start();
  for (const key of keys) expect((await callerAt(server.url, key).get("/me")).id).toBe(me.id);
  writeFileSync(keyFile, `${keys[0]}\n`);
  expect((await server.run(["agents", "list"])).stdout).toContain("Agent");
});
