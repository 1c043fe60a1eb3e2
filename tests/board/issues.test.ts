import { describe, expect, test } from "vitest";
import { cardTitled, signInLink } from "../support/browser.ts";
import { confirmation, noBrowser, questions, useBoard } from "./board.ts";

describe.skipIf(noBrowser)("an issue", () => {
  const board = useBoard();

  test("is created, edited, assigned, given a child, found and closed, and its log tells of it", async () => {
    const { open, owner, ask } = await board.company();
    const page = await open("/issues");
    await page.getByRole("button", { name: "New issue" }).click();
    await page.getByLabel("Title").fill("Move the database");
    await page.getByRole("button", { name: "Create issue" }).click();
    await page.getByRole("button", { name: "Edit" }).click();
    await page.getByLabel("Description").fill("To **Tokyo**");
    await page.getByRole("button", { name: "Save" }).click();
    await page.locator("strong", { hasText: "Tokyo" }).waitFor();
    await page.getByLabel("Assignee").selectOption("Deployer");
    await page.getByRole("button", { name: "Add a child issue" }).click();
    await page.getByLabel("Title").fill("Copy the rows");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Copy the rows" }).waitFor();

    const [issue] = await owner.issues.list({ q: "database" });
    await ask(confirmation("Start?"), { issue: issue.id });
    await page.getByRole("navigation").getByRole("link", { name: "Issues" }).click();
    await page.getByRole("searchbox").fill("database");
    await expect
      .poll(() => page.getByRole("listitem").allTextContents())
      .toEqual([expect.stringContaining("Move the database1 waiting")]);
    await page.getByRole("link", { name: "Move the database" }).click();

    await cardTitled(page, "Start?").waitFor();
    await page.getByRole("button", { name: "Close issue" }).click();
    await page.getByText("Its pending card will expire without an answer.").waitFor();
    await page.getByRole("dialog").getByRole("button", { name: "Close issue" }).click();
    await page.getByText("Expired: the issue was closed").waitFor();
    await expect.poll(() => page.title()).toBe(`${issue.identifier} Move the database · Askthread`);

    await page.getByRole("radio", { name: "Activity" }).check();
    for (const words of [
      "opened the issue",
      "assigned it to Deployer",
      "Deployer asked (Confirmation)",
      "set the status to Done",
    ]) {
      await page.getByText(words).waitFor();
    }
  });

  test("names the card that keeps a member from closing it, until that card is answered", async () => {
    const { owner, addPerson, ask, newIssue } = await board.server.newCompany();
    const issue = await newIssue();
    await ask(confirmation("Anyone's?"), issue);
    const card = await ask({ ...confirmation("The owner's?"), addresseeUserId: owner.id }, issue);
    const page = await board.newPage();
    await page.goto(await signInLink(board.server.url, (await addPerson()).key));
    await page.locator("aside nav").waitFor();
    await page.goto(`/issues/${issue.identifier}`);
    await page.getByRole("button", { name: "Close issue" }).click();
    const dialog = page.getByRole("dialog", { name: "You can't close this issue yet" });
    await dialog.waitFor();
    expect(await dialog.getByRole("link").allTextContents()).toEqual(["The owner's?"]);
    expect(await dialog.getByRole("button", { name: "Close issue" }).count()).toBe(0);

    await owner.post(`${card.path}/accept`);
    await page.getByRole("dialog").getByRole("button", { name: "Close issue" }).click();
    await page.getByText("Expired: the issue was closed").waitFor();
  });

  test("warns that a comment would supersede its cards, and can keep them open", async () => {
    const { open, ask, issue, resultOf } = await board.company();
    const cards = [await ask(confirmation("Deploy?")), await ask(questions("Where?"))];
    const page = await open(`/issues/${issue.identifier}`);
    const box = page.getByRole("textbox", { name: "Comment" });
    const send = page.getByRole("button", { name: "Comment" });

    await box.fill("looking now");
    await page.getByText("This comment will supersede 2 pending cards").waitFor();
    await page.getByLabel("Keep them open").check();
    await send.click();
    await page.locator("[data-comment]", { hasText: "looking now" }).waitFor();
    expect(await Promise.all(cards.map(resultOf))).toEqual([null, null]);

    await box.fill("yes");
    await send.click();
    await expect.poll(() => page.getByText("Superseded by a comment").count()).toBe(2);
    for (const card of cards) expect((await resultOf(card)).outcome).toBe("superseded_by_comment");
  });

  test("shows which cards newer ones have superseded, each with a link to its successor", async () => {
    const { open, ask, agent, issue } = await board.company();
    await agent.documents.put(issue.id, "plan", { body: "The plan" });
    const page = await open(`/issues/${issue.identifier}`);
    await ask(confirmation("A"), { document: "plan" });
    const b = await ask(confirmation("B"));
    await ask(confirmation("C"));
    const d = await ask(confirmation("D"), { document: "plan" });
    const e = await ask({ ...confirmation("E"), supersedes: [b.id] });

    for (const [title, successor] of [
      ["A", d],
      ["B", e],
    ]) {
      await cardTitled(page, title).getByText("Superseded by a newer card").waitFor();
      const link = cardTitled(page, title).getByRole("link", { name: "Go to the newer card" });
      expect(await link.getAttribute("href")).toBe(`/cards/${successor.id}`);
    }
    await expect
      .poll(() => page.locator("[data-card=pending] h2").allTextContents())
      .toEqual(["C", "D", "E"]);
  });
});
