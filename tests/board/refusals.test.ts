import { describe, expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { confirmation, noBrowser, useBoard } from "./board.ts";
import { loseNextReply } from "./every-form/journey.ts";

describe.skipIf(noBrowser)("on the Japanese board", () => {
  const board = useBoard();

  test("a lost reply, a field's fault and a refusal are said in Japanese", async () => {
    const { open, owner, person } = await board.company();
    const page = await open("/issues", { ...PHONE, locale: "ja-JP" });
    await page.getByRole("button", { name: "新しい課題" }).click();
    const dialog = page.getByRole("dialog");
    const title = dialog.getByLabel("タイトル");
    const create = dialog.getByRole("button", { name: "課題を作成" });

    // First, so that no other words have been fetched yet.
    await title.fill("ログイン");
    const { mend } = await loseNextReply(page);
    await create.click();
    await dialog.getByText("サーバーに接続できません。すでに保存されている可能性があります。").waitFor();
    await mend();

    await title.fill("壊れた\0文字");
    await create.click();
    await dialog.getByText("保存できない文字").waitFor();
    expect(await dialog.innerText()).not.toMatch(/title|NUL/);

    await person("owner", "Other");
    const me = await owner.call("GET /me");
    // The page hears nothing of it, as when it is sent in the same moment.
    await page.route("**/api/me", (route) => route.abort());
    await owner.call("PATCH /companies/:companyId/members/:userId", {
      userId: me.id,
      body: { role: "viewer" },
    });
    await title.fill("もう1件");
    await create.click();
    await dialog.getByText("閲覧者は変更できません。").waitFor();
  });

  test("so is what the server stored in English", async () => {
    const { open, owner, hire, issue } = await board.company();
    const helper = await hire("Helper");
    const card = await helper.interactions.create(confirmation("Deploy?"), { issue: issue.id });
    await owner.call("DELETE /agents/:agentId", { agentId: card.createdByAgentId });
    const page = await open(`/cards/${card.id}`, { locale: "ja-JP" });
    await page.getByText("質問したエージェントが削除されました。").waitFor();
    expect(await page.getByRole("main").innerText()).not.toContain("removed");
  });
});
