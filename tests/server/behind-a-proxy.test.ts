// The Caddyfile of docs/settings.md, on loopback, with single sign-on behind it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import https from "node:https";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { freePort } from "../../scripts/rig/ports.ts";
import { serve } from "../support/askthread.ts";
import { cardTitled, launchBrowser, seriousViolations } from "../support/browser.ts";
import { OAUTH_CLIENT, startProvider } from "../support/outside-service.ts";
import { programs } from "../support/programs.ts";

const confirmation = (prompt) => ({ kind: "request_confirmation", payload: { version: 1, prompt } });

describe.skipIf(!programs.caddy.found)("behind a TLS proxy", () => {
  const home = mkdtempSync(path.join(tmpdir(), "askthread-proxy-"));
  let publicUrl;
  let provider;
  let server;
  let proxy;

  /** Through the proxy, trusting only its certificate. */
  const send = (route, { body = undefined, headers = {} } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        method: body ? "POST" : "GET",
        ca: readFileSync(path.join(home, "caddy/pki/authorities/local/root.crt")),
        family: 4,
        headers: {
          authorization: `Bearer ${server.agent.key}`,
          "content-type": "application/json",
          ...headers,
        },
      };
      https
        .request(publicUrl + route, options, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });

  beforeAll(async () => {
    publicUrl = `https://localhost:${await freePort()}`;
    provider = await startProvider(`${publicUrl}/sign-in/callback`);
    server = await serve({
      env: {
        ASKTHREAD_PUBLIC_URL: publicUrl,
        ASKTHREAD_TRUSTED_PROXIES: "127.0.0.1",
        ASKTHREAD_OIDC_ISSUER: provider.url,
        ASKTHREAD_OIDC_CLIENT_ID: OAUTH_CLIENT.id,
        ASKTHREAD_OIDC_CLIENT_SECRET: OAUTH_CLIENT.secret,
        ASKTHREAD_OIDC_NAME: "Acme ID",
        ASKTHREAD_OIDC_JOIN_DOMAINS: "example.com",
        ASKTHREAD_OIDC_JOIN_ROLE: "member",
      },
    });
    const site = /```caddy\n(.*?)```/s
      .exec(readFileSync("docs/settings.md", "utf8"))[1]
      .replace("ask.example.com", publicUrl)
      .replace("127.0.0.1:3100", new URL(server.url).host);
    const keepToItself = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"];
    writeFileSync(`${home}/Caddyfile`, `{\n${keepToItself.join("\n")}\ndefault_bind 127.0.0.1\n}\n${site}`);
    const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
    proxy = execa(programs.caddy.found, ["run"], { cwd: home, env, extendEnv: false, reject: false });
    const isUp = async () => text(await send("/api/health/ready"));
    await vi.waitFor(isUp, { timeout: 60_000, interval: 200 });
  });
  afterAll(async () => {
    proxy?.kill("SIGKILL");
    await Promise.all([proxy, server?.stop(), provider?.close()]);
    rmSync(home, { recursive: true, force: true });
  });

  test("links lead to the public address, and a wait and a stream hear of an answer", async () => {
    const events = await send("/api/companies/current/events");
    let heard = "";
    events.on("data", (chunk) => {
      heard += chunk;
    });
    const card = JSON.parse(
      await text(await send("/api/companies/current/interactions", { body: confirmation("?") })),
    );
    expect(card.url).toBe(`${publicUrl}/cards/${card.id}`);
    const wait = send(`/api/interactions/${card.id}?wait=50`);
    await expect.poll(() => heard).toContain(card.id);
    await server.owner.post(`/issues/${card.issueId}/interactions/${card.id}/accept`);
    expect(JSON.parse(await text(await wait)).status).toBe("accepted");
    events.destroy();
  });

  test("/mcp takes the public origin, and no other", async () => {
    const body = { jsonrpc: "2.0", id: 1, method: "tools/list" };
    const from = (origin) =>
      send("/mcp", { body, headers: { origin, accept: "application/json, text/event-stream" } });
    expect(await text(await from(publicUrl))).toContain('"tools"');
    expect((await from("https://elsewhere.example")).statusCode).toBe(403);
  });

  describe.skipIf(!programs.chromium.found)("in a browser", () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterEach(() => browser.closePages());
    afterAll(() => browser.close());

    const newPage = (options = {}) => browser.newPage(publicUrl, { ignoreHTTPSErrors: true, ...options });
    const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
    async function passProvider(page, login) {
      await page.locator("[name=login]").fill(login);
      await page.locator("[name=password]").fill("any");
      await press(page, "Sign-in");
      await press(page, "Continue");
    }

    test("a card's link survives single sign-on, and the card is answered with a secure cookie", async () => {
      provider.accounts.aiko = { name: "Aiko", email: "aiko@example.com", email_verified: true };
      const card = await server.agent.post("/companies/current/interactions", confirmation("Deploy?"));
      const page = await newPage();
      await page.goto(card.url);
      await page.getByRole("button", { name: "Sign in with Acme ID" }).waitFor();
      expect(await seriousViolations(page)).toEqual([]);
      await press(page, "Sign in with Acme ID");
      await passProvider(page, "aiko");
      await cardTitled(page, "Deploy?").waitFor();
      expect(await page.context().cookies(publicUrl)).toMatchObject([{ secure: true, httpOnly: true }]);

      // A card takes no click in its first moment.
      await expect
        .poll(async () => {
          await page
            .getByRole("button", { name: /^Accept/ })
            .click({ timeout: 2000 })
            .catch(() => {});
          return (await server.agent.get(`/interactions/${card.id}`)).status;
        })
        .toBe("accepted");
    });

    test("a stranger is told what to do in their language, and joins with an invitation", async () => {
      const page = await newPage({ locale: "ja" });
      await page.goto("/");
      await press(page, "Acme IDでサインイン");
      await passProvider(page, "guest");
      await page.getByText("このアカウントはメンバーではありません").waitFor();
      await page.goto((await server.owner.post("/companies/current/invites")).url);

      await press(page, "Acme IDで参加");
      await press(page, "Continue");
      await page.locator("aside nav").waitFor();
      expect(await server.owner.get("/companies/current/members")).toContainEqual(
        expect.objectContaining({ name: "guest" }),
      );
    });

    test("the owner connects their account in Settings", async () => {
      provider.accounts.boss = { email: "boss@example.com", email_verified: true };
      const page = await newPage();
      await page.goto(server.signInUrl);
      await page.locator("aside nav").waitFor();
      await page.goto("/settings/account");
      await press(page, "Connect");
      await passProvider(page, "boss");
      await page.getByText("Connected as boss@example.com").waitFor();
      expect((await server.owner.get("/me/sso")).linked.email).toBe("boss@example.com");
    });
  });
});
