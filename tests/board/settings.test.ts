import { describe, expect, test } from "vitest";
import { createClient } from "../../packages/client/src/index.ts";
import { cardTitled } from "../support/browser.ts";
import { confirmation, noBrowser, useBoard } from "./board.ts";

const copied = (page, label) => page.getByRole("figure", { name: label }).locator("code").textContent();

async function confirm(page, scope, name) {
  await scope.getByRole("button", { name }).click();
  await page.getByRole("dialog", { name: /\?$/ }).getByRole("button", { name }).click();
  await page.getByRole("dialog", { name: /\?$/ }).waitFor({ state: "detached" });
}

describe.skipIf(noBrowser)("settings", () => {
  const board = useBoard({ env: { ASKTHREAD_MEMBERS_CREATE_COMPANIES: "true" } });

  test("a spent link says so at once and in the reader's language, and a fresh one pasted over it works", async () => {
    const { owner } = await board.company();
    const guest = await board.newPage({ locale: "ja" });
    await guest.goto("/sign-in#spent");
    await guest.getByText("使用済みか、有効期限が切れています").waitFor();
    await guest.goto("/invite#spent");
    await guest.getByText("オーナーに新しい招待を依頼してください").waitFor();
    expect(await guest.getByRole("textbox").count()).toBe(0);

    await guest.goto((await owner.members.invite()).url);
    await guest.getByRole("heading", { name: "Acmeに招待されました" }).waitFor();
  });

  test("an invited viewer can only read, can answer once a member, and sees nothing once removed", async () => {
    const { open, ask } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const page = await open("/settings/people");
    await page.getByLabel("Role of the invited person").selectOption("Viewer");
    await page.getByRole("button", { name: "Create invite link" }).click();

    const guest = await board.newPage();
    await guest.goto(await copied(page, "Invite link"));
    await guest.getByRole("heading", { name: "You are invited to Acme" }).waitFor();
    await guest.getByText("As a viewer, you will read along.").waitFor();
    await guest.getByLabel("Your name").fill("Auditor");
    await guest.getByRole("button", { name: "Join" }).click();
    await guest.getByText("As a viewer you can read this card").waitFor();
    const accept = () =>
      guest.evaluate(
        (path) =>
          fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body: "{}" }).then(
            ({ status }) => status,
          ),
        `/api/issues/${card.issueId}/interactions/${card.id}/accept`,
      );
    expect(await accept()).toBe(403);

    await page.getByLabel("Role of Auditor").selectOption("Member");
    await guest.getByRole("button", { name: "Accept" }).waitFor();

    await confirm(page, page.getByRole("listitem").filter({ hasText: "Auditor" }), "Remove");
    await guest.getByRole("heading", { name: /You aren't in any company|Sign in to Askthread/ }).waitFor();
    expect([401, 404]).toContain(await accept());
  });

  test("a member who signed out comes back as themselves, to their card, with an owner's link", async () => {
    const { open, ask, person, agent } = await board.company();
    const { id } = await (await person("member", "Auditor")).me.get();
    const card = await ask(confirmation("Deploy?"));
    const stranded = await board.newPage();
    await stranded.goto(`/cards/${card.id}`);
    await stranded.getByText("Ask an owner for a sign-in link").waitFor();

    const page = await open("/settings/people");
    await page.getByRole("button", { name: "Sign-in link for Auditor" }).click();
    await page.getByRole("button", { name: "Create sign-in link" }).click();
    await stranded.goto(await copied(page, "Sign-in link"));
    await stranded.waitForURL(`**/cards/${card.id}`);
    await stranded.getByRole("button", { name: "Accept" }).click();
    await expect
      .poll(() => agent.interactions.get(card.id))
      .toMatchObject({ resolvedByUserId: id, resolvedWith: { name: "sign-in link from Owner" } });
  });

  test("the cookie is hidden from scripts and other sites, and the page runs no inline script", async () => {
    const { open, ask, resultOf } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const page = await open();
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: expect.stringMatching(/Lax|Strict/) });

    const reply = await page.request.post(`/api/issues/${card.issueId}/interactions/${card.id}/accept`, {
      headers: { origin: "https://elsewhere.example.com" },
      data: {},
    });
    expect(reply.status()).toBe(403);
    expect(await resultOf(card)).toBeNull();

    const policy = (await page.request.get("/")).headers()["content-security-policy"];
    expect(policy).toMatch(/default-src '(self|none)'/);
    expect(policy).not.toContain("unsafe");
  });

  test("an agent gets a key that is shown once and can be revoked, and a webhook with its secret", async () => {
    const { open, owner } = await board.company();
    const page = await open("/settings/agents");
    await page.getByLabel("Name of the new agent").fill("Reviewer");
    await page.getByRole("button", { name: "Create agent" }).click();
    const manage = page
      .getByRole("listitem")
      .filter({ hasText: "Reviewer" })
      .getByRole("button", { name: "Keys and webhook" });
    await manage.click();
    await page.getByRole("button", { name: "Issue key" }).click();
    const apiKey = await copied(page, "New key");
    const reviewer = createClient({ url: board.server.url, apiKey });
    const { id } = await reviewer.agents.me();

    await page.keyboard.press("Escape");
    await manage.click();
    expect(await page.content()).not.toContain(apiKey);
    await confirm(page, page, "Revoke");
    await expect(reviewer.agents.me()).rejects.toMatchObject({ status: 401 });

    await page.getByLabel("For a runner on another machine").check();
    await page.getByRole("button", { name: "Issue key" }).click();
    await expect
      .poll(async () => (await owner.agents.keys(id)).map(({ scope }) => scope.kind))
      .toEqual(["runner", "standard"]);

    // Nothing wakes this agent, so nothing is ever posted there.
    const url = `${board.server.url}/wakes`;
    await page.getByLabel("Webhook URL").fill(url);
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByRole("button", { name: "Show signing secret" }).click();
    const secret = await copied(page, "Signing secret");
    expect(secret).toMatch(/^whsec_/);
    expect(await owner.agents.get(id)).toMatchObject({ adapterType: "http", adapterConfig: { url } });
    await confirm(page, page, "Rotate secret");
    await expect.poll(() => copied(page, "Signing secret")).not.toBe(secret);
  });

  test("the resolver cap is saved, and another company has an inbox of its own", async () => {
    const { open, ask, owner } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const page = await open("/settings/company");
    await page.getByRole("combobox", { name: "Confirmation" }).selectOption("People only");
    await expect
      .poll(() => owner.companies.current())
      .toMatchObject({ interactionResolverGovernance: { request_confirmation: { cap: "human_only" } } });

    await page.getByLabel("Let an agent answer its own card").click();
    await expect.poll(() => owner.companies.current()).toMatchObject({ agentsMayAnswerOwnCards: true });

    await page.getByLabel("New company's name").fill("Side project");
    await page.getByRole("button", { name: "Create company" }).click();
    await page.getByRole("combobox", { name: "Company" }).selectOption("Side project");
    await page.getByText("Nothing waits for you").waitFor();

    await page.goto(card.url);
    await cardTitled(page, "Deploy?").getByText("Deployer").waitFor();
    expect(await page.getByRole("combobox", { name: "Company" }).inputValue()).toBe(card.companyId);
  });

  test("the link beside the QR code signs a phone in, once", async () => {
    const { open } = await board.company();
    const page = await open("/settings");
    await page.getByRole("button", { name: "Show sign-in code" }).click();
    await page.getByRole("img", { name: "Sign-in QR code" }).waitFor();
    const link = await copied(page, "Sign-in link");

    for (const heading of ["Inbox", "This link didn't sign you in"]) {
      const phone = await board.newPage();
      await phone.goto(link);
      await phone.getByRole("heading", { name: heading }).waitFor();
      expect(await phone.context().cookies()).toHaveLength(heading === "Inbox" ? 1 : 0);
    }
  });
});
