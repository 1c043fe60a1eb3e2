import { describe, expect, test } from "vitest";
import { curlWith, githubToken } from "../../packages/secrets/src/testing/index.ts";
import { cardTitled, seriousViolations } from "../support/browser.ts";
import { noBrowser, useBoard } from "./board.ts";

const TOKEN = githubToken();
const COMMAND = curlWith(TOKEN);
const review = (prompt, fields = {}) => ({
  kind: "request_draft_review",
  payload: { version: 1, prompt, draft: COMMAND },
  ...fields,
});

describe.skipIf(noBrowser)("a card that holds a secret", () => {
  const board = useBoard();

  test("is accepted as it stands or edited once revealed, and the browser keeps no secret", async () => {
    const { ask, open, issue, person, resultOf } = await board.company();
    const colleague = await person("member", "Colleague");
    const asWritten = await ask(review("As written"));
    const toEdit = await ask(review("To edit"));
    await ask(review("Not mine", { addresseeUserId: (await colleague.me.get()).id }));
    const page = await open(`/issues/${issue.identifier}`);
    const [first, second, theirs] = ["As written", "To edit", "Not mine"].map((each) =>
      cardTitled(page, each),
    );

    await theirs.getByText("only those who may answer can reveal").waitFor();
    expect(await theirs.getByRole("button", { name: "Reveal" }).count()).toBe(0);
    expect(await first.getByLabel("Draft").inputValue()).toBe(curlWith("‹masked GitHub token›"));
    expect(await first.getByLabel("Draft").isEditable()).toBe(false);
    expect(await seriousViolations(page)).toEqual([]);
    await first.getByRole("button", { name: "Accept" }).click();
    await expect.poll(() => resultOf(asWritten)).toMatchObject({ finalText: COMMAND, edited: false });
    expect(await page.content()).not.toContain(TOKEN);

    const text = second.getByRole("textbox", { name: "Draft" });
    await second.getByRole("button", { name: "Reveal" }).click();
    await expect.poll(() => text.inputValue()).toBe(COMMAND);
    await text.fill(`${COMMAND} --fail`);
    await second.getByRole("button", { name: "Add note" }).click();
    await second.getByLabel("Note", { exact: true }).fill(`Rotate ${TOKEN}`);
    await second.getByRole("button", { name: "Ask the agent" }).click();
    const question = second.getByLabel("Your question");
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    await question.fill("Whose is it?");
    expect(await stored()).toContain("Whose is it?");
    await question.fill(`Whose is ${TOKEN}?`);
    expect(await stored()).not.toContain(TOKEN);
    await second.getByRole("button", { name: "Discard" }).click();

    // News of the card shows, and the edit stays.
    await colleague.comments.add(issue.id, { body: "Is it read-only?", interactionId: toEdit.id });
    await second.getByText("Is it read-only?").waitFor();
    await second.getByRole("button", { name: "Accept" }).click();
    await expect.poll(() => resultOf(toEdit)).toMatchObject({ finalText: `${COMMAND} --fail`, edited: true });
    await expect.poll(() => page.content()).not.toContain(TOKEN);
  });
});
