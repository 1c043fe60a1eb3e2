import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../support/askthread.ts";
import { launchBrowser, PHONE, scrollsSideways, seriousViolations } from "../support/browser.ts";
import { programs } from "../support/programs.ts";
import { openRequest } from "./open-request.ts";
import { SCENARIOS } from "./scenarios.ts";
import { playScenarios, startScriptedModel } from "./scripted-model.ts";

describe.skipIf(!programs.chromium.found)("the change-request pages in Chromium", () => {
  let model;
  let server;
  let browser;

  beforeAll(async () => {
    model = await startScriptedModel();
    [server, browser] = await Promise.all([serve({ env: model.env }), launchBrowser()]);
  });
  afterEach(() => {
    model.script = playScenarios;
    return browser.closePages();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop(), model?.stop()]));

  async function pageAt(path, options) {
    const page = await browser.signedInPage(server.url, server.owner.key, options);
    await page.goto(path);
    return page;
  }
  const button = (page, name) => page.getByRole("button", { name, exact: true });

  test("S01 goes from a wish to one queued job, in Japanese", async () => {
    const { text, questions, draft, addedCriteria } = SCENARIOS.S01;
    const page = await pageAt("/settings/projects", { locale: "ja-JP" });
    await button(page, "アプリを登録").click();
    await page.getByLabel("名前").fill("Todo");
    await button(page, "保存").click();
    await button(page, "編集").waitFor();

    await page.getByRole("link", { name: "変更を依頼" }).click();
    await page.getByLabel("何を変えたいですか？").fill(text);
    await button(page, "依頼を送る").click();
    await page.getByText("未回答の質問があります。").waitFor();
    const [confirm, start] = [button(page, "要件を確定する"), button(page, "変更を開始する")];
    expect([await confirm.isDisabled(), await start.isDisabled()]).toEqual([true, true]);

    for (const { options } of questions) await page.getByRole("radio", { name: options[0] }).check();
    await page.reload();
    await page.getByRole("button", { name: /^回答を送信/ }).click();
    await page.getByText("不明な priority には 400 を返す").waitFor();
    expect([await confirm.isDisabled(), await start.isDisabled()]).toEqual([false, true]);

    const criteria = [...draft.acceptanceCriteria, ...addedCriteria];
    await button(page, "編集").click();
    await page.getByLabel("受け入れ条件").fill(criteria.join("\n"));
    await page.reload();
    await button(page, "保存").click();
    await confirm.click();
    await start.click();
    await page.getByText("第3版を開始しました").waitFor();
    expect(await seriousViolations(page)).toEqual([]);

    const request = await server.owner.get(new URL(page.url()).pathname);
    expect(request.jobs).toMatchObject([
      { status: "queued_for_next_phase", requirements: { acceptanceCriteria: criteria } },
    ]);
    expect([request.projectId, model.calls.code]).toEqual([expect.any(String), 0]);
    await page.goto("/change-requests");
    await page.getByRole("link", { name: /開始済み/ }).waitFor();
  });

  test("two people editing at once lose nothing", async () => {
    const { path, read } = await openRequest(server.owner, { text: "Add export to reports" });
    const [first, second] = [await pageAt(path), await pageAt(path)];
    for (const page of [first, second]) await button(page, "Edit").click();
    await first.getByLabel("Summary").fill("First summary");
    await first.getByLabel("Test plan").fill("First plan");
    await second.getByLabel("Summary").fill("Second summary");
    await second.getByLabel("What should happen").fill("Second wish");
    await button(first, "Save").click();

    await second.getByRole("figure", { name: "Theirs" }).getByText("First summary").waitFor();
    expect(await button(second, "Save").isDisabled()).toBe(true);
    await second.getByLabel("Summary", { exact: true }).fill("First and second summary");
    await button(second, "Keep mine").click();
    await button(second, "Save").click();
    await first.getByText("First and second summary").waitFor();
    expect(await read()).toMatchObject({ testPlan: ["First plan"], expectedState: "Second wish" });
  });

  test("requirements that change under the reader can't be confirmed unread", async () => {
    const { path, until } = await openRequest(server.owner, { text: "Add export to reports" });
    const draft = { summary: "Export", expectedState: "A file", acceptanceCriteria: ["a"], testPlan: ["t"] };
    await server.agent.patch(path, { version: 1, ...draft });
    const page = await pageAt(path);
    const confirm = button(page, "Confirm the requirements");
    expect(await confirm.isDisabled()).toBe(false);

    await server.agent.patch(path, { version: 2, summary: "Export, then delete the report" });
    await page.getByText("Export, then delete the report").waitFor();
    expect(await confirm.isDisabled()).toBe(true);
    await button(page, "I have read version 3").click();
    await confirm.click();
    expect((await until(({ confirmedByHuman }) => confirmedByHuman)).version).toBe(3);
  });

  test("nor can an answer that someone else gives meanwhile", async () => {
    const { path, issueId, until } = await openRequest(server.owner, { text: "Add export to reports" });
    const draft = { summary: "Export", expectedState: "A file", acceptanceCriteria: ["a"], testPlan: ["t"] };
    await server.agent.patch(path, { version: 1, ...draft });
    const page = await pageAt(path);
    const confirm = button(page, "Confirm the requirements");
    expect(await confirm.isDisabled()).toBe(false);

    const invite = await server.owner.post("/companies/current/invites", { role: "member" });
    const post = (route, body, cookie = "") =>
      fetch(`${server.url}/api${route}`, {
        method: "POST",
        headers: { "content-type": "application/json", origin: server.url, cookie },
        body: JSON.stringify(body),
      });
    const joined = await post("/auth/accept-invite", { token: invite.url.split("#")[1], name: "Colleague" });
    const cards = `/issues/${issueId}/interactions`;
    const questions = [{ id: "after", prompt: "What happens afterwards?" }];
    const card = await server.agent.post(cards, {
      kind: "ask_user_questions",
      payload: { version: 1, questions },
    });
    const answers = [{ questionId: "after", otherText: "Delete the report" }];
    await post(`${cards}/${card.id}/respond`, { answers }, joined.headers.get("set-cookie").split(";")[0]);

    const haveRead = button(page, "I have read version 2");
    await haveRead.waitFor();
    expect(await confirm.isDisabled()).toBe(true);
    await haveRead.click();
    await confirm.click();
    expect((await until(({ confirmedByHuman }) => confirmedByHuman)).decisions).toHaveLength(1);
  });

  test("on a phone: one tap on a proposal, a refusal in the history, a dropped question and an outage", async () => {
    const { path, issueId, asked, read } = await openRequest(server.owner, {
      text: SCENARIOS.S06.text,
      locale: "en",
    });
    await asked("trouble", "done");
    await server.agent.send("POST", `${path}/jobs`);
    model.script = () => ({ proposals: [{ questionId: "trouble", answer: "I miss <b>urgent</b> todos" }] });
    const page = await pageAt(`/issues/${issueId}`, PHONE);
    await page.getByRole("link", { name: "Open the change request" }).click();
    await page.getByText(/^Refused: .* tried to start/).waitFor();
    await page.getByLabel("Write a message").fill("I keep missing urgent ones");
    await button(page, "Send").click();
    await page.getByText("I miss <b>urgent</b> todos").waitFor();
    expect([await scrollsSideways(page), await seriousViolations(page)]).toEqual([false, []]);
    await button(page, "Yes, that's my answer").click();
    await asked("done");

    model.script = () => ({ error: "Down for maintenance" });
    await page.getByRole("button", { name: /^Drop the question: どうなれば/ }).click();
    await page.getByText("The language model can't be reached.").waitFor();
    expect((await read()).decisions.map(({ answer }) => answer)).toEqual([
      "I miss <b>urgent</b> todos",
      null,
    ]);
  });
});
