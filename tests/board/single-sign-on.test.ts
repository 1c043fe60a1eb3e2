import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR } from "../../server/src/platform/clock.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { OAUTH_CLIENT, startProvider } from "../support/outside-service.ts";
import { noBrowser } from "./board.ts";

describe.skipIf(noBrowser)("with a provider that gives no refresh token", () => {
  const server = useTestServer({
    env: {
      ASKTHREAD_RATE_LIMIT: "0",
      // The provider needs the server's address first, so the test puts in the true one.
      ASKTHREAD_OIDC_ISSUER: "http://127.0.0.1:1",
      ASKTHREAD_OIDC_CLIENT_ID: OAUTH_CLIENT.id,
      ASKTHREAD_OIDC_CLIENT_SECRET: OAUTH_CLIENT.secret,
      ASKTHREAD_OIDC_NAME: "Acme ID",
    },
  });

  test("a day's end leads through it and back to the page, with what was typed, and pauses a link", async () => {
    const provider = await startProvider(`${server.url}/sign-in/callback`, {
      client: { scope: "openid email profile" },
      settings: { scopes: ["openid", "email", "profile", "offline_access"] },
    });
    const browser = await launchBrowser();
    onTestFinished(async () => void (await Promise.all([browser.close(), provider.close()])));
    server.services.config.singleSignOn.issuer = provider.url;
    const { owner, path, newIssue } = await server.newCompany();
    const { identifier } = await newIssue();

    const page = await browser.newPage(server.url);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.goto((await owner.post(`${path}/invites`, {})).url);
    await press("Join with Acme ID");
    await page.locator("[name=login]").fill("aiko");
    await page.locator("[name=password]").fill("any");
    await press("Sign-in");
    await press("Continue");
    await page.locator("aside nav").waitFor();

    await page.goto("/settings/account");
    await press("Disconnect");
    const question = page.getByRole("dialog", { name: "Disconnect from Acme ID?" });
    await question.getByRole("button", { name: "Disconnect" }).click();
    await question.getByText("first sign in with a link").waitFor();

    await page.goto(`/issues/${identifier}`);
    const box = page.getByRole("textbox", { name: "Comment" });
    await box.fill("Half a thought");
    await page.route("**/comments", (route) => {
      // Only now, so that no background request finds the day over first.
      if (route.request().method() === "POST") server.skipTime(25 * HOUR);
      return route.continue();
    });
    await press("Comment");
    await press("Sign in with Acme ID");
    await box.waitFor();
    expect([page.url(), await box.inputValue()]).toEqual([
      `${server.url}/issues/${identifier}`,
      "Half a thought",
    ]);

    server.skipTime(23.5 * HOUR);
    const link = await page.evaluate(() =>
      fetch("/api/auth/links", { method: "POST" }).then((reply) => reply.json()),
    );
    server.skipTime(0.75 * HOUR);
    await page.goto(link.url);
    await page.getByText("It is paused until you").waitFor();
  });
});
