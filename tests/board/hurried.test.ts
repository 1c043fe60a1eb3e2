import { describe, expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { confirmation, noBrowser, useBoard } from "./board.ts";
import { holdNextWrite, loseNextReply } from "./every-form/journey.ts";

const commentBox = (page) => page.getByPlaceholder("Write a comment…");
const isFocused = (box) => box.evaluate((element) => element === document.activeElement);

describe.skipIf(noBrowser)("someone in a hurry", () => {
  const board = useBoard();

  test("loses nothing to a second tab, whether it only watches or sends too", async () => {
    const { open, ask, owner, issue } = await board.company();
    await ask(confirmation("Deploy?"));
    const path = `/issues/${issue.identifier}`;
    const page = await open();
    // So that this tab's draft lacks something that the other could add.
    await page.route("**/comment-effect*", (route) => route.abort());
    await page.goto(path);
    const twin = await page.context().newPage();
    await Promise.all([twin.waitForResponse("**/comment-effect*"), twin.goto(path)]);
    await twin.getByRole("article").waitFor();
    const writes = await twin.evaluateHandle(() => {
      const keys: string[] = [];
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.includes(":draft:")) keys.push(key);
        setItem.call(this, key, value);
      };
      return keys;
    });
    await commentBox(page).pressSequentially("Looking");
    await expect.poll(() => commentBox(twin).inputValue()).toBe("Looking");
    expect(await writes.jsonValue()).toEqual([]);

    const [first, second] = [await holdNextWrite(page), await holdNextWrite(twin)];
    await commentBox(page).press("Control+Enter");
    await first.held;
    await commentBox(twin).fill("Looking into it");
    await commentBox(twin).press("Control+Enter");
    await second.held;
    await expect.poll(() => commentBox(page).inputValue()).toBe("Looking into it");
    first.release();
    await page.getByText("What you typed during the save is still here").waitFor();
    second.release();
    await twin.getByText("Your earlier try was saved after all").waitFor();
    expect(await commentBox(twin).inputValue()).toBe("into it");
    expect((await owner.comments.list(issue.id)).map(({ body }) => body)).toEqual(["Looking"]);
  });

  test("types on in the same place while a save merges, and is led to a fault that is off the screen", async () => {
    const { open, agent, issue } = await board.company();
    const { latestRevisionId } = await agent.documents.put(issue.id, "plan", { body: "One\n\nTwo\n\nThree" });
    const page = await open(`/issues/${issue.identifier}/documents/plan?tab=edit`, PHONE);
    const text = page.getByRole("textbox", { name: "Text" });
    await text.press("Control+End");
    for (const key of ["ArrowUp", "ArrowUp", "End"]) await page.keyboard.press(key);
    await page.keyboard.type(" or");
    await agent.documents.put(issue.id, "plan", {
      body: "One more\n\nTwo\n\nThree more",
      baseRevisionId: latestRevisionId,
    });
    await page.getByText("Saving keeps both changes").waitFor();
    const save = await holdNextWrite(page);
    await page.keyboard.press("Control+Enter");
    await save.held;
    await page.keyboard.type(" so");
    save.release();
    await page.getByText("What you typed during the save is still here").waitFor();
    expect(await text.inputValue()).toBe("One more\n\nTwo or so\n\nThree more");

    const title = page.getByRole("textbox", { name: "Title" });
    await title.fill("x".repeat(1000));
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => isFocused(title)).toBe(true);
    await page.getByText("See the marked field").waitFor();
    await title.fill("Plan");
    await page.getByText("Not saved yet").waitFor();
  });

  test("types into a dialog that a double click opened, and hears of its failure in spite of Escape", async () => {
    const page = await (await board.company()).open("/issues");
    await page.getByRole("button", { name: "New issue" }).dblclick();
    await page.keyboard.insertText("x".repeat(2000));
    expect(await page.getByLabel("Title").inputValue()).toHaveLength(2000);
    const save = await holdNextWrite(page);
    await page.keyboard.press("Enter");
    await save.held;
    await page.keyboard.press("Escape");
    save.release();
    await page.getByRole("dialog").getByText("This has 2000 characters").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("who reloads after a lost reply isn't told that nothing was sent, and can send again", async () => {
    const { open, owner } = await board.company();
    const page = await open("/issues");
    await page.getByRole("button", { name: "New issue" }).click();
    await page.getByLabel("Title").fill("Login fails");
    const line = await loseNextReply(page);
    await page.keyboard.press("Enter");
    await line.lost;
    await line.mend();
    await page.reload();
    await page.getByRole("button", { name: "New issue" }).click();
    await page.getByText("that try may have been saved").waitFor();
    await page.getByRole("button", { name: "Create issue" }).click();
    await page.getByRole("heading", { name: "Login fails" }).waitFor();
    expect(await owner.issues.list({ q: "login" })).toHaveLength(1);
  });

  test("is told of more below only by a box that has more, however far down the page it is", async () => {
    const { open, ask, issue } = await board.company();
    const [fits, overflows] = ["ill ".repeat(310), "A line\n\n".repeat(200)];
    for (const detailsMarkdown of [...Array(11).fill(fits), overflows])
      await ask(confirmation("Deploy?", { detailsMarkdown }));
    const page = await open(`/issues/${issue.identifier}`);
    const last = page.locator("[data-card]").nth(11);
    await last.scrollIntoViewIfNeeded();
    await last.getByText("More below").waitFor();
    expect(await page.getByText("More below").count()).toBe(1);
  });

  test("whose browser is full is asked before leaving, and can send once the server is back", async () => {
    const { open, owner, issue } = await board.company();
    const page = await open(`/issues/${issue.identifier}`);
    await commentBox(page).waitFor();
    await page.addInitScript(() => {
      localStorage.clear();
      for (let length = 2 ** 23; length >= 1; length /= 2) {
        try {
          localStorage.setItem(String(length), "x".repeat(length));
        } catch {
          // A shorter one may still fit.
        }
      }
    });
    await page.reload();
    await commentBox(page).pressSequentially("Looking");
    await page.getByText("This browser has no room").waitFor();
    const asksBeforeLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    expect(await asksBeforeLeaving()).toBe(true);

    await board.server.restart(async () => {
      await page.keyboard.press("Control+Enter");
      await page.getByText("The server can't be reached").first().waitFor();
    });
    await page.keyboard.press("Control+Enter");
    await expect.poll(() => commentBox(page).inputValue(), { timeout: 20_000 }).toBe("");
    expect(await asksBeforeLeaving()).toBe(false);
    expect((await owner.comments.list(issue.id)).map(({ body }) => body)).toEqual(["Looking"]);
  });
});
