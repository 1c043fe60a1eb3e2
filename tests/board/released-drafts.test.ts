import { describe, expect, test } from "vitest";
import { noBrowser, useBoard } from "./board.ts";

describe.skipIf(noBrowser)("drafts that 0.1.0 left in a browser", () => {
  const board = useBoard();

  test("open in their forms", async () => {
    const { owner, issue, open } = await board.company();
    const me = await owner.call("GET /me");
    const plan = await owner.documents.put(issue.id, "plan", { body: "Saved" });
    const request = await owner.call("POST /companies/:companyId/change-requests", {
      body: { text: "Export" },
    });
    const drafts = {
      [`comment:${issue.id}`]: "Half a comment",
      [`edit-issue:${issue.id}`]: { description: "Half a description" },
      [`new-issue:${issue.companyId}`]: { title: "Half an issue" },
      [`document:/issues/${issue.id}/documents/plan`]: {
        title: "",
        body: "Half a plan",
        changeSummary: "",
        baseRevisionId: plan.latestRevisionId,
      },
      [`change-request:${issue.companyId}`]: "Half a wish",
      [`change-request-message:${request.issueId}`]: "Half a message",
      [`requirements:${request.id}`]: { summary: { text: "Half a summary", base: "" } },
    };
    const page = await open();
    await page.evaluate(
      ([userId, all]) => {
        for (const [name, value] of Object.entries(all)) {
          localStorage.setItem(
            `askthread:draft:${userId}:${name}`,
            JSON.stringify({ value, savedAt: Date.now() }),
          );
        }
      },
      [me.id, drafts],
    );
    const textIn = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();

    await page.goto(`/issues/${issue.identifier}`);
    expect(await textIn("Comment")).toBe("Half a comment");
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    expect(await textIn("Description")).toBe("Half a description");
    await page.goto(`/issues/${issue.identifier}/documents/plan?tab=edit`);
    expect(await textIn("Text")).toBe("Half a plan");
    await page.goto("/issues");
    await page.getByRole("button", { name: "New issue" }).click();
    expect(await textIn("Title")).toBe("Half an issue");
    await page.goto("/change-requests");
    expect(await textIn("What would you like to change?")).toBe("Half a wish");
    await page.goto(`/change-requests/${request.id}`);
    expect([await textIn("Write a message"), await textIn("Summary")]).toEqual([
      "Half a message",
      "Half a summary",
    ]);
  });
});
