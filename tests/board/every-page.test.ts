import { describe, expect, test } from "vitest";
import { kindOf, kinds } from "../../packages/shared/src/index.ts";
import { workedExampleOf } from "../../packages/shared/src/testing/index.ts";
import { cardTitled, PHONE, scrollsSideways, seriousViolations } from "../support/browser.ts";
import { answerByClicking } from "./answer-by-clicking.ts";
import { checklist, confirmation, noBrowser, useBoard } from "./board.ts";

async function expectSound(page, where) {
  await page.getByRole("heading").first().waitFor();
  await expect.poll(() => page.getByRole("status", { name: "Loading" }).count()).toBe(0);
  expect(await seriousViolations(page), where).toEqual([]);
  const laptop = page.viewportSize();
  await page.setViewportSize(PHONE.viewport);
  expect(await scrollsSideways(page), where).toBe(false);
  await page.setViewportSize(laptop);
}

describe.skipIf(noBrowser)("the board", () => {
  const board = useBoard();

  test("has nothing that axe finds serious on any page, in either theme, and each fits a phone", {
    timeout: 900_000,
  }, async () => {
    const { ask, open, owner, agent, issue, person } = await board.company();
    const page = await open();
    await page.getByRole("heading", { name: "Connect an agent" }).waitFor();
    await expectSound(page, "the empty inbox");

    await agent.documents.put(issue.id, "plan", {
      body: "# Plan\n\n- [x] Copy\n- [ ] [Switch](https://example.com)",
    });
    await agent.comments.add(issue.id, { body: "Starting `now`." });
    await owner.interactions.answer(await ask(checklist("Which?")), "accept");
    const card = await ask(confirmation("Deploy?"), { document: "plan" });

    await page.goto("/settings");
    await page.getByRole("link", { name: "People" }).waitFor();
    const linked = await page.locator("nav a").evaluateAll((links) => links.map((link) => link.pathname));
    const thread = `/issues/${issue.identifier}`;
    const paths = new Set([
      ...linked,
      ...["/?tab=settled", `/cards/${card.id}`, thread, `${thread}?tab=activity`, "/nowhere"],
      ...["read", "edit", "history"].map((tab) => `${thread}/documents/plan?tab=${tab}`),
    ]);
    for (const path of paths) {
      await page.goto(path);
      await expectSound(page, path);
    }

    const terminal = {
      command: "askthread inbox",
      machine: "a-long-machine-name-".repeat(3).replaceAll("-", "_"),
    };
    await page.goto((await agent.request("POST", "/auth/terminals", { body: terminal })).url);
    await page.getByText(terminal.machine).waitFor();
    await expectSound(page, "a terminal's request");
    await page.getByRole("button", { name: "Decline" }).click();
    await page.getByText("This terminal was declined").waitFor();
    await expectSound(page, "a declined terminal");

    await person("member", "Member");
    await page.goto("/settings/people");
    await page.getByRole("button", { name: "Sign-in link for Member" }).click();
    await page.getByRole("button", { name: "Create sign-in link" }).click();
    await page.getByText("Send it to Member alone").waitFor();
    await expectSound(page, "a member's sign-in link");

    await page.goto("/terminal/BCDF-GHJK");
    await page.getByText("No terminal waits here").waitFor();
    await page.keyboard.press("?");
    await page.getByRole("dialog").waitFor();
    await expectSound(page, "the list of keys");
    const stranger = await board.newPage();
    for (const path of ["/", "/invite#spent", "/sign-in#spent"]) {
      await stranger.goto(path);
      await expectSound(stranger, path);
    }
  });

  test("on a phone answers every kind", async () => {
    const { ask, open, agent } = await board.company();
    const cards = [];
    for (const kind of kinds)
      cards.push(await ask({ kind: kind.name, title: kind.name, payload: kind.guide.example }));
    const page = await open("/", PHONE);
    for (const card of cards) {
      await answerByClicking(page, card, "tap");
      const { result } = workedExampleOf(kindOf(card));
      await expect.poll(() => agent.interactions.get(card.id)).toMatchObject({ result });
    }
    await page.getByText("Nothing waits for you").waitFor();
  });

  test("at 360 x 640 reaches every option and the button of a long card, with no sideways scrolling", async () => {
    const { ask, open, resultOf } = await board.company();
    const options = Array.from({ length: 8 }, (_, index) => ({
      id: `${index}`,
      label: `${index}: ${"a_long_unbroken_option_".repeat(8)}`,
    }));
    const question = { id: "long", prompt: "Which one? ".repeat(137).slice(0, 1500), options };
    const asked = await ask({
      kind: "ask_user_questions",
      payload: { version: 1, title: "Long", questions: [question] },
    });
    const page = await open("/", { ...PHONE, viewport: { width: 360, height: 640 } });
    const card = cardTitled(page, "Long");
    await card.getByRole("textbox").tap();
    for (const { label } of options) await card.getByLabel(label).tap();
    expect(await scrollsSideways(page)).toBe(false);
    await card.getByRole("button", { name: "Send answers" }).tap();
    await expect.poll(() => resultOf(asked)).toMatchObject({ answers: [{ optionIds: ["7"] }] });
  });
});
