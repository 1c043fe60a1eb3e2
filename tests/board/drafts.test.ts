import { describe, expect, test } from "vitest";
import { cardTitled } from "../support/browser.ts";
import { confirmation, noBrowser, questions, useBoard } from "./board.ts";

describe.skipIf(noBrowser)("what is typed", () => {
  const board = useBoard();

  test("survives another issue and a reload, on its own card only, and nothing is sent", async () => {
    const { ask, open, owner, issue, resultOf } = await board.company();
    const other = await owner.issues.create({ title: "Another issue" });
    const card = await ask(questions("Mine"));
    await ask(questions("Its twin"));
    const page = await open(`/issues/${issue.identifier}`);
    const [mine, twin] = [cardTitled(page, "Mine"), cardTitled(page, "Its twin")];
    await mine.getByLabel("Tokyo").check();
    await mine.getByLabel("Its name?").fill("orders");
    await page.getByRole("textbox", { name: "Comment" }).fill("Half a thought");

    await page.getByRole("navigation").getByRole("link", { name: "Issues" }).click();
    await page.getByRole("link", { name: other.title }).click();
    expect(await page.getByRole("textbox", { name: "Comment" }).inputValue()).toBe("");
    await page.goBack();
    await page.goBack();
    await page.reload();

    expect(await mine.getByLabel("Tokyo").isChecked()).toBe(true);
    expect(await mine.getByLabel("Its name?").inputValue()).toBe("orders");
    expect(await twin.getByLabel("Tokyo").isChecked()).toBe(false);
    expect(await twin.getByLabel("Its name?").inputValue()).toBe("");
    expect(await page.getByRole("textbox", { name: "Comment" }).inputValue()).toBe("Half a thought");
    expect(await resultOf(card)).toBeNull();
  });

  test("survives a submit that is invalid and one that fails", async () => {
    const { ask, open, resultOf } = await board.company();
    const card = await ask(questions("Database"));
    const page = await open();
    const send = page.getByRole("button", { name: "Send answers" });
    await page.getByLabel("Its name?").fill("orders");
    await send.click();
    await page.getByText("Not sent: one thing needs your attention.").waitFor();
    expect(await page.getByLabel("Dublin").and(page.locator(":focus")).count()).toBe(1);

    await page.getByLabel("Dublin").check();
    await page.route("**/respond", (route) => route.abort(), { times: 1 });
    await send.click();
    await page.getByRole("alert").getByText("The server can't be reached").waitFor();
    await send.click();
    await expect
      .poll(() => resultOf(card))
      .toMatchObject({ answers: [{ optionIds: ["dublin"] }, { otherText: "orders" }] });
  });

  test("is kept when someone else answers first, and the card says who did", async () => {
    const { ask, open, person } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const colleague = await person("member", "Release manager");
    const page = await open();
    await page.getByRole("button", { name: "Reject" }).click();
    await page.getByLabel("Reason").fill("Use staging first");
    await colleague.interactions.answer(card, "accept");

    await page.getByText("by Release manager").waitFor();
    await page.getByText("This card was settled before you sent your answer").waitFor();
    expect(await page.getByRole("figure", { name: "Your unsent text" }).textContent()).toContain(
      "Use staging first",
    );
  });
});
