import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  countHiddenTests,
  makeTodoRepository,
  runHiddenTests,
} from "../../scripts/eval-changes/scenarios.ts";
import { SCENARIOS } from "../change-requests/scenarios.ts";
import { startScriptedModel } from "../change-requests/scripted-model.ts";
import { serve } from "../support/askthread.ts";
import { launchBrowser, PHONE, scrollsSideways, seriousViolations } from "../support/browser.ts";
import { programs } from "../support/programs.ts";
import { startGitea } from "./support/gitea.ts";
import { queueJob, startRunner } from "./support/runner.ts";
import { scratchFolders } from "./support/scratch.ts";
import {
  calls,
  DONE,
  inTurn,
  S01,
  solutionFiles,
  startScriptedCoder,
  writes,
} from "./support/scripted-coder.ts";

const scratch = scratchFolders();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const PATIENTLY = { timeout: 150_000 };

describe.skipIf(!programs.chromium.found || !programs.bubblewrap.found)("a job on its request's page", () => {
  let clarifier;
  let coder;
  let server;
  let browser;
  let solution;
  beforeAll(async () => {
    [clarifier, coder, solution] = await Promise.all([
      startScriptedModel(),
      startScriptedCoder(),
      solutionFiles(scratch()),
    ]);
    [server, browser] = await Promise.all([serve({ env: clarifier.env }), launchBrowser()]);
  });
  afterEach(() => browser.closePages());
  afterAll(() => Promise.all([browser?.close(), server?.stop(), clarifier?.stop(), coder?.stop()]));

  test.skipIf(!programs.gitea.found)(
    "S01 goes from the chat to a draft pull request whose branch passes the hidden tests",
    async () => {
      const gitea = await startGitea(scratch);
      onTestFinished(gitea.stop);
      const repository = await gitea.addRepository();
      const page = await browser.signedInPage(server.url, server.owner.key, { locale: "ja-JP" });
      await page.goto("/settings/projects");
      await button(page, "アプリを登録").click();
      await page.getByLabel("名前").fill("Todo");
      await page.getByLabel("リポジトリ").fill(repository.project.repository);
      await page.getByLabel("テストコマンド").fill("npm test");
      await page.getByLabel("提出の方法").selectOption("gitea");
      await button(page, "保存").click();
      await button(page, "編集").waitFor();

      await page.getByRole("link", { name: "変更を依頼" }).click();
      await page.getByLabel("何を変えたいですか？").fill(S01.request);
      await button(page, "依頼を送る").click();
      for (const { options } of SCENARIOS.S01.questions)
        await page.getByRole("radio", { name: options[0] }).check();
      await page.getByRole("button", { name: /^回答を送信/ }).click();
      await button(page, "要件を確定する").click();
      await button(page, "変更を開始する").click();
      await page.getByText("ランナーを待っています").waitFor();
      expect((await page.getByText("ランナーを待っています").boundingBox()).y).toBeGreaterThan(0);

      coder.play(() => ({ error: { message: "Overloaded" }, status: 503 }));
      startRunner(server, scratch(), { ...coder.env, ...gitea.env });
      await page.getByText("モデルの応答を待っています").waitFor(PATIENTLY);
      coder.play(
        inTurn(
          writes({ "test/priority.test.js": solution["test/priority.test.js"] }),
          DONE,
          writes(solution),
        ),
      );
      const link = await page
        .getByRole("link", { name: "ドラフトのプルリクエストを開く" })
        .getAttribute("href", PATIENTLY);

      const [pull, ...others] = await repository.pulls();
      expect([others, pull.draft, pull.html_url]).toEqual([[], true, link]);
      expect(pull.body).toContain("不明な priority には 400 を返す");
      expect(await runHiddenTests(S01, repository.address, pull.head.ref)).toBe(countHiddenTests(S01));

      await page.getByText("2回目の試行").click();
      await page.getByText("変更内容").click();
      await page.getByText("テストの出力").click();
      expect(await page.getByRole("region", { name: "src/todo.js" }).textContent()).toContain(
        "+const PRIORITIES",
      );
      expect(await page.getByRole("region", { name: "テストの出力" }).textContent()).toContain("pass 6");
      expect([await scrollsSideways(page), await seriousViolations(page)]).toEqual([false, []]);
    },
    400_000,
  );

  test("on a phone: Cancel, Try again, a question, a failure in plain words, and the patch", async () => {
    const job = await queueJob(server, { repository: await makeTodoRepository(scratch()) });
    const page = await browser.signedInPage(server.url, server.owner.key, PHONE);
    await page.goto(job.requestPath);
    await button(page, "Cancel the job").click();
    await button(page.getByRole("dialog"), "Cancel the job").click();
    await button(page, "Try again").click();
    await page.getByText("Waiting for a runner").waitFor();

    coder.play(() =>
      calls(["ask_requester", { questions: [{ prompt: "Which <b>colour</b>?", options: ["Red"] }] }]),
    );
    startRunner(server, scratch(), coder.env, ...job.flags, "--max-attempts", "1");
    await page.getByRole("radio", { name: "Red" }).check(PATIENTLY);
    coder.play(inTurn(writes({ "src/todo.js": solution["src/todo.js"] })));
    await page.getByRole("button", { name: /^Send answers/ }).click();
    await page.getByText("No attempt passed the checks.").waitFor(PATIENTLY);
    await page.getByText("Failed", { exact: true }).waitFor();
    await page.getByText("Added no test").click();
    await page.getByText("What changed").click();
    await page.getByText("+const PRIORITIES").waitFor();
    expect([await scrollsSideways(page), await seriousViolations(page)]).toEqual([false, []]);

    coder.play(inTurn(writes({ ...solution, "test/todos.test.js": "" })));
    await button(page, "Try again").click();
    await page.getByText("Your change is ready for review").waitFor(PATIENTLY);
    await page.getByText("which a reviewer should check: test/todos.test.js").waitFor();
    expect(coder.heard[0]).toContain("Which <b>colour</b>? → Red");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download the patch" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("+const PRIORITIES");
  }, 400_000);
});
