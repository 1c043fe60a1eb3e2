import { describe, expect, test } from "vitest";
import { noBrowser, useBoard, writesOf } from "./board.ts";
import { holdNextWrite, loseNextReply } from "./every-form/journey.ts";

const button = (place, name) => place.getByRole("button", { name, exact: true });
const box = (place, name) => place.getByRole("textbox", { name, exact: true });
const show = (page, name) => page.getByRole("radio", { name, exact: true }).click();

describe.skipIf(noBrowser)("a text that several people edit", () => {
  const board = useBoard();

  async function withPlan() {
    const company = await board.company();
    const { agent, issue } = company;
    const read = () => agent.documents.get(issue.id, "plan");
    async function revise(fields) {
      const base = await read().catch(() => undefined);
      return agent.documents.put(issue.id, "plan", { baseRevisionId: base?.latestRevisionId, ...fields });
    }
    return { ...company, read, revise, path: `/issues/${issue.identifier}/documents/plan` };
  }

  test("a document shows only real conflicts, its title's too, whatever address or view it is reached by", async () => {
    const { open, issue, path, read, revise } = await withPlan();
    await revise({ title: "Plan", body: "Build\n\nTest\n\nShip on Monday" });
    const page = await open(`/issues/${issue.id}/documents/PLAN?tab=edit`);
    await box(page, "Title").fill("My plan");
    await box(page, "Text").fill("Build it\n\nTest\n\nShip on Friday");
    await page.goto(path);
    await button(page, "Go on editing").click();

    const save = await holdNextWrite(page);
    await button(page, "Save").click();
    await save.held;
    await revise({ title: "Their plan", body: "Build\n\nTest twice\n\nShip on Sunday" });
    save.release();
    const conflict = page.getByRole("group", { name: "Conflict in Text" });
    await conflict.waitFor();
    expect(await conflict.locator("figure").allTextContents()).toEqual([
      "YoursShip on Friday",
      "TheirsShip on Sunday",
    ]);
    await page.getByText("See what they changed").click();
    await page.locator("details").getByText("Test twice").waitFor();
    await button(conflict, "Use theirs").click();
    await button(page.getByRole("group", { name: "Conflict in Title" }), "Keep mine").click();
    await button(page, "Save").click();
    await page.getByText("Revision 3").waitFor();
    expect(await read()).toMatchObject({
      title: "My plan",
      body: "Build it\n\nTest twice\n\nShip on Sunday",
    });

    await show(page, "History");
    await page.getByText("The title changed from “Their plan” to “My plan”.").waitFor();
  });

  test("a new document meets a colleague's, and what is typed during a slow save or after a lost one stays", async () => {
    const { open, agent, issue, read, revise } = await withPlan();
    const page = await open(`/issues/${issue.identifier}`);
    await button(page, "Add a document").click();
    await box(page, "Short name").fill("Plan");
    await page.keyboard.press("Enter");
    await box(page, "Text").fill("# Mine\n\nSteps");
    await revise({ title: "Launch", body: "Theirs" });
    await button(page, "Keep both").click();

    await box(page, "What changed").fill("Steps");
    const save = await holdNextWrite(page);
    await button(page, "Save").click();
    await save.held;
    await box(page, "Text").fill("Theirs\n# Mine\n\nSteps to take");
    await box(page, "What changed").fill("Steps, in full");
    save.release();
    await page.getByText("What you typed during the save is still here").waitFor();

    const line = await loseNextReply(page);
    await button(page, "Save").click();
    await line.lost;
    await page.getByRole("alert").first().waitFor();
    await box(page, "Text").fill("Theirs\n# Mine\n\nSteps to avoid");
    const secondTry = page.waitForEvent("requestfailed", (request) => request.method() === "PUT");
    await button(page, "Save").click();
    await secondTry;
    await page.getByRole("alert").first().waitFor();
    await line.mend();
    await button(page, "Save").click();
    await page.getByText("Revision 4").waitFor();
    expect(await read()).toMatchObject({ title: "Launch" });
    expect((await agent.documents.revisions(issue.id, "plan")).map(({ body }) => body)).toEqual([
      "Theirs\n# Mine\n\nSteps to avoid",
      "Theirs\n# Mine\n\nSteps to take",
      "Theirs\n# Mine\n\nSteps",
      "Theirs",
    ]);
  });

  test("a new document isn't taken for a deleted one when another tab reads it first", async () => {
    const { open, path, revise } = await withPlan();
    const page = await open(path);
    await box(page, "Text").fill("Mine");
    const twin = await page.context().newPage();
    await twin.goto(path);
    await box(twin, "Text").waitFor();
    await page.route("**/api/**", (route) => route.abort());
    await revise({ body: "Theirs" });
    await button(twin, "Keep both").click();
    await expect.poll(() => box(page, "Text").inputValue(), { timeout: 10_000 }).toBe("Theirs\nMine");
  });

  test("a document that is deleted during an edit stays whole through a reload, and is saved again when asked", async () => {
    const { open, owner, issue, path, read, revise } = await withPlan();
    await revise({ title: "Plan", body: "Build\n\nShip" });
    const page = await open(`${path}?tab=edit`);
    await box(page, "Title").fill("My plan");
    const save = await holdNextWrite(page);
    await button(page, "Save").click();
    await save.held;
    await owner.documents.remove(issue.id, "plan");
    save.release();
    await page.getByText("Someone deleted this document").waitFor();
    await page.locator("[type=submit]:not([aria-disabled])").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await owner.documents.list(issue.id)).toEqual([]);

    await page.reload();
    await button(page, "Save it again").click();
    await page.getByText("Revision 1").waitFor();
    expect(await read()).toMatchObject({ title: "My plan", body: "Build\n\nShip" });
  });

  test("History shows the last row of a page as changes and whole, and restores it once", async () => {
    const { open, path, read, revise } = await withPlan();
    for (let number = 1; number <= 21; number++) await revise({ body: `# Top\n\n\n\n\n\nDraft ${number}` });
    const page = await open(`${path}?tab=history`);
    const row = page.getByRole("listitem").filter({ has: page.getByText("Revision 2", { exact: true }) });
    await row.getByRole("button", { expanded: false }).click();
    await row.getByText("Draft 1", { exact: true }).waitFor();
    await show(row, "Whole text");
    await row.getByRole("heading", { name: "Top" }).waitFor();

    await button(row, "Restore").click();
    const confirm = button(page.getByRole("dialog"), "Restore");
    const line = await loseNextReply(page);
    await confirm.dblclick();
    await line.lost;
    await page.getByRole("dialog").getByRole("alert").waitFor();
    await line.mend();
    // The new revision may push the row, and its dialog, off the page.
    const isClosed = async () => (await page.getByRole("dialog").count()) === 0;
    await expect
      .poll(() => confirm.click({ timeout: 1000 }).then(isClosed, isClosed), { timeout: 20_000 })
      .toBe(true);
    expect(await read()).toMatchObject({ latestRevisionNumber: 22, body: expect.stringMatching(/Draft 2$/) });
  });

  test("an issue drops a cancelled edit, merges with a save that it hadn't seen, and can go back", async () => {
    const { open, agent, issue } = await board.company();
    await agent.issues.update(issue.id, { title: "Login", description: "Steps" });
    const page = await open(`/issues/${issue.identifier}`);
    const dialog = page.getByRole("dialog");
    await button(page, "Edit").click();
    await box(dialog, "Description").fill("Abandoned");
    await button(dialog, "Cancel").click();

    await button(page, "Edit").click();
    await box(dialog, "Title").fill("Login fails");
    const writes = writesOf(page);
    const save = await holdNextWrite(page);
    await button(dialog, "Save").click();
    await save.held;
    await agent.issues.update(issue.id, { description: "Newer" });
    save.release();
    await dialog.waitFor({ state: "detached" });
    expect(writes).toHaveLength(2);
    expect(await agent.issues.get(issue.id)).toMatchObject({ title: "Login fails", description: "Newer" });

    await button(page, "edited 3 times").click();
    await dialog.getByText("The title changed from “Login” to “Login fails”.").waitFor();
    await button(dialog, "Restore earlier").nth(1).click();
    await button(page.getByRole("dialog", { name: /^Restore the text/ }), "Restore earlier").click();
    await expect
      .poll(() => agent.issues.get(issue.id), { timeout: 10_000 })
      .toMatchObject({ title: "Login", description: "Steps" });
  });
});
