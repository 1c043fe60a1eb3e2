// An agent at the command line and a person in a browser, with a real OAuth provider between them.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CLI, serve } from "../support/askthread.ts";
import { cardTitled, launchBrowser, seriousViolations } from "../support/browser.ts";
import { OAUTH_CLIENT, startProvider, startService } from "../support/outside-service.ts";
import { programs } from "../support/programs.ts";

describe.skipIf(!programs.chromium.found)("connection_intent from end to end", () => {
  let server;
  let browser;
  let service;
  let provider;
  beforeAll(async () => {
    [server, browser, service] = await Promise.all([
      serve({ env: { ASKTHREAD_LOG_LEVEL: "debug" } }),
      launchBrowser(),
      startService(),
    ]);
    provider = await startProvider(`${server.url}/connections/callback`);
  });
  afterEach(() => browser.closePages());
  afterAll(() => Promise.all([server?.stop(), browser?.close(), service?.close(), provider?.close()]));

  async function askFor(serviceSlug) {
    const input = JSON.stringify({ version: 1, serviceSlug, reason: "I need to read the open tickets." });
    const asking = server.run(["ask", "--kind", "connection_intent", "--payload", "-", "--wait"], { input });
    const page = await browser.signedInPage(server.url, server.owner.key);
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    return { asking, page, card: cardTitled(page, new RegExp(`access to ${serviceSlug}`)) };
  }

  it("sets a service up, takes an API key, serves calls, and stops at a revocation", async () => {
    const { asking, page, card } = await askFor("helpdesk");
    await card.getByRole("link", { name: "Add service" }).click();
    await page.getByLabel("Name", { exact: true }).fill("Helpdesk");
    await page.getByLabel("Base URL").fill(service.url);
    await page.getByRole("dialog").getByRole("button", { name: "Add service" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url(), "a reload must not offer to add it again").not.toContain("add=");
    await page.goto("/");
    await card.getByLabel("API key").fill("a-key-for-tests");
    expect(await seriousViolations(page)).toEqual([]);
    await card.getByRole("button", { name: "Grant access" }).click();
    expect((await asking).exitCode).toBe(0);

    expect((await server.run(["services"])).stdout).toMatch(/helpdesk +yes/);
    const called = await server.run(["call", "helpdesk", "/tickets", "--body", '{"subject":"Tent"}']);
    expect(called).toMatchObject({ exitCode: 0, stdout: '{"tickets":3}' });
    expect(service.requests).toMatchObject([
      { method: "POST", body: '{"subject":"Tent"}', headers: { authorization: "Bearer a-key-for-tests" } },
    ]);
    const mcp = new Client({ name: "test", version: "1" });
    await mcp.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env: server.env }),
    );
    onTestFinished(() => mcp.close());
    const listed = await mcp.callTool({ name: "list_services" });
    expect(listed.structuredContent.services).toMatchObject([{ slug: "helpdesk", granted: true }]);
    const reply = await mcp.callTool({
      name: "call_service",
      arguments: { service: "helpdesk", path: "/tickets" },
    });
    expect(reply.structuredContent).toMatchObject({ status: 200, body: '{"tickets":3}' });

    await page.goto("/settings/connections");
    await page.getByRole("button", { name: "Revoke" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await seriousViolations(page)).toEqual([]);
    const refused = await server.run(["call", "helpdesk", "/tickets"]);
    expect(refused).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("no working grant") });
    expect(server.output()).not.toContain("a-key-for-tests");
  });

  it("says that consent was denied, then connects on the second try, though the reply to that is lost", async () => {
    const auth = { type: "oauth2", issuer: provider.url, clientId: OAUTH_CLIENT.id, scopes: ["openid"] };
    const wiki = {
      slug: "wiki",
      name: "Wiki",
      baseUrl: service.url,
      auth,
      clientSecret: OAUTH_CLIENT.secret,
    };
    await server.owner.post("/companies/current/services", wiki);
    const { asking, page, card } = await askFor("wiki");

    await card.getByRole("button", { name: "Sign in to Wiki" }).click();
    await page.getByRole("link", { name: "Cancel" }).click();
    await card.getByText("denied consent").waitFor();

    await card.getByRole("button", { name: "Sign in to Wiki" }).click();
    await page.locator("[name=login]").fill("owner");
    await page.locator("[name=password]").fill("any");
    await page.getByRole("button", { name: "Sign-in" }).click();
    await page.route("**/api/connections/callback", (route) => route.fetch().then(() => route.abort()));
    await page.getByRole("button", { name: "Continue" }).click();
    await card.getByText("Access granted").waitFor();

    expect(JSON.parse((await asking).stdout).result.outcome).toBe("connected");
    expect(server.output()).not.toContain(provider.grants[0].access_token);
  });
});
