import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../server/src/platform/clock.ts";
import { PHONE, scrollsSideways, seriousViolations } from "../support/browser.ts";
import { checklist, confirmation, noBrowser, useBoard } from "./board.ts";

const cellsOf = (page, table, row) =>
  page
    .getByRole("table", { name: table })
    .getByRole("row", { name: row })
    .getByRole("cell")
    .allTextContents();

describe.skipIf(noBrowser)("the insights page", () => {
  const board = useBoard();
  const { server } = board;

  /** On 2035-03-09 in UTC, which is the 10th in Tokyo: two answers, a stale card and a pending one. */
  async function companyWithPast() {
    const company = await board.company();
    const { ask, owner, agent, issue } = company;
    server.skipTime(Math.max(server.clock.msUntil("2035-03-09T16:00:00Z"), 0));
    const cards = [await ask(confirmation("Quick?")), await ask(checklist("Slow?"))];
    for (const [index, wait] of [10 * MINUTE, HOUR + 20 * MINUTE].entries()) {
      server.skipTime(wait);
      await owner.interactions.answer(cards[index], "accept");
    }
    await ask(confirmation("Merge?", { target: { type: "custom", key: "commit", revisionId: "a" } }));
    await agent.targets.move(issue.id, "commit", "b");
    await ask(confirmation("Later?"));
    return company;
  }
  const MARCH = "/insights?period=2035-03-01..2035-03-31";

  test("has every figure in a table that a keyboard reaches, passes axe and fits a phone", async () => {
    const page = await (await companyWithPast()).open(MARCH, { timezoneId: "America/Los_Angeles" });
    await expect
      .poll(() => cellsOf(page, "By agent", "Deployer"))
      .toEqual(["10 min", "1.5 hr", "1.5 hr", "2", "1", "0", "1"]);
    expect(await cellsOf(page, "How cards ended", "Stale")).toEqual(["1", "33.3%"]);
    expect(await page.getByRole("table", { name: "By kind" }).getByRole("rowheader").count()).toBe(2);

    for (const numbers of await page.getByText("Show the numbers").all()) await numbers.press("Enter");
    expect(await cellsOf(page, "Wait for an answer", /^Mar 9 /)).toEqual(["10 min", "1.5 hr"]);
    expect(await cellsOf(page, "Cards that ended", /^Mar 9 /)).toEqual(["2", "1", "0"]);
    expect(await seriousViolations(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    expect(await scrollsSideways(page)).toBe(false);
  });

  test("counts days in the reader's zone, and speaks Japanese", async () => {
    const page = await (await companyWithPast()).open(MARCH, { timezoneId: "Asia/Tokyo", locale: "ja" });
    await page.getByText("数値を表示").last().click();
    expect(await cellsOf(page, "終了したカード", /^3月10日/)).toEqual(["2", "1", "0"]);
    expect(await cellsOf(page, "終了したカード", /^3月9日/)).toEqual(["0", "0", "0"]);
  });

  test("says when a period is empty or impossible, or the report fails", async () => {
    const page = await (await companyWithPast()).open(MARCH);
    await page.getByLabel("Last day").fill("2035-03-02");
    await page.getByText("No card ended in this period").waitFor();
    await page.getByLabel("First day").fill("2035-03-03");
    await page.getByText("Choose a first and a last day").waitFor();

    await page.route("**/api/**/insights?*", (route) => route.abort());
    await page.getByLabel("Last day").fill("2035-03-20");
    await page.getByRole("alert").waitFor();
    expect(await page.getByText("Median wait").count()).toBe(0);
    await page.unrouteAll();
    await page.getByRole("alert").getByRole("button").click();
    await page.getByText("Of 2 answered cards").waitFor();
  });

  test("downloads the audit log, of the period or all of it", async () => {
    const page = await (await companyWithPast()).open("/insights?period=2030-01-01..2030-01-02");
    async function download(choices) {
      await page.getByRole("button", { name: "Export audit log" }).click();
      const dialog = page.getByRole("dialog");
      for (const [label, value] of Object.entries(choices))
        await dialog.getByLabel(label).selectOption(value);
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        dialog.getByRole("button", { name: "Download" }).click(),
      ]);
      return [file.suggestedFilename(), (await text(await file.createReadStream())).trim().split("\n")];
    }

    expect(await download({})).toEqual([
      "askthread-audit-2030-01-01-to-2030-01-02.csv",
      [expect.stringContaining('"actorName"')],
    ]);
    const [, lines] = await download({ Period: "whole", Format: "jsonl" });
    expect(JSON.parse(lines.at(-1))).toMatchObject({ actorName: "Deployer" });
  });

  test("an export says when it fails or is refused, and leaves a large one to the browser", async () => {
    const page = await (await board.company()).open("/insights");
    const saved = [];
    page.on("download", (file) => saved.push(file.url()));
    await page.getByRole("button", { name: "Export audit log" }).click();
    const dialog = page.getByRole("dialog");
    const download = () => dialog.getByRole("button", { name: "Download" }).click();
    const EXPORT = "**/activity/export?*";

    await page.route(EXPORT, (route) => route.abort(), { times: 1 });
    await download();
    await dialog.getByRole("alert").getByText("Nothing was downloaded").waitFor();

    const headers = { "content-disposition": 'attachment; filename="large.csv"' };
    const body = Buffer.alloc(17 * 1024 * 1024, "a");
    await page.route(EXPORT, (route) => route.fulfill({ headers, body }), { times: 1 });
    await Promise.all([page.waitForEvent("download"), download()]);
    await dialog.getByText("your browser is fetching it").waitFor();

    // The page keeps what it knew of the sign-in, as it does until something asks again.
    const me = await page.evaluate(async () => (await fetch("/api/me")).json());
    await page.route("**/api/me", (route) => route.fulfill({ json: me }));
    await page.context().clearCookies();
    await download();
    await dialog.getByRole("alert").getByText("Your sign-in has ended").waitFor();
    expect(saved).toEqual([expect.stringMatching(/^http.*activity\/export/)]);
    await page.unroute("**/api/me");
    await dialog.getByRole("button", { name: "Sign in" }).click();
    await dialog.waitFor({ state: "detached" });
  });
});
