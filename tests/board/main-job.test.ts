import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { kinds } from "../../packages/shared/src/index.ts";
import { withoutWhoAndWhen, workedExampleOf } from "../../packages/shared/src/testing/index.ts";
import { CLI, serve } from "../support/askthread.ts";
import { cardTitled, launchBrowser } from "../support/browser.ts";
import { answerByClicking } from "./answer-by-clicking.ts";
import { noBrowser } from "./board.ts";

describe.skipIf(noBrowser)("an agent asks, a person answers on the board, and the agent carries on", () => {
  let server;
  let browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([serve(), launchBrowser()]);
  });
  afterEach(() => browser.closePages());
  afterAll(() => Promise.all([server?.stop(), browser?.close()]));

  test("from the printed link: Try it asks a real card, and the connect lines work as pasted", async () => {
    const page = await browser.newPage(server.url);
    await page.goto(server.signInUrl);
    await page.getByRole("button", { name: "Try it" }).click();
    await page.getByRole("button", { name: "Accept" }).click();
    await page.getByRole("status").getByText("Accepted").waitFor();

    const home = `${server.dataDir}/another-home`;
    const paste = async (label) => {
      const line = await page.getByRole("figure", { name: label }).locator("code").textContent();
      return execa(line, {
        shell: true,
        cwd: "/",
        env: { PATH: process.env.PATH, HOME: home },
        extendEnv: false,
      });
    };
    for (const client of ["Claude Code", "Codex", "Cursor"]) await paste(client);
    for (const file of [".claude.json", ".codex/config.toml", ".cursor/mcp.json"]) {
      expect(readFileSync(`${home}/${file}`, "utf8")).toContain(CLI);
    }
    const asking = paste("Any script");
    await cardTitled(page, "Deploy to staging?").getByRole("button", { name: "Accept" }).click();
    expect(JSON.parse((await asking).stdout).status).toBe("accepted");
  });

  test("an MCP client asks each kind and receives exactly what was clicked", async () => {
    const mcp = new Client({ name: "test", version: "1" });
    await mcp.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env: server.env }),
    );
    onTestFinished(() => mcp.close());
    const call = async (name, input) => (await mcp.callTool({ name, arguments: input })).structuredContent;
    const page = await browser.signedInPage(server.url, server.owner.key);

    for (const kind of kinds) {
      const asked = await call(kind.name, { title: kind.name, payload: kind.guide.example });
      expect(asked.status).toBe("pending");
      const waiting = call("wait_for_answer", { cardId: asked.id });
      await answerByClicking(page, await server.owner.get(`/interactions/${asked.id}`));
      expect(withoutWhoAndWhen((await waiting).result), kind.name).toEqual(workedExampleOf(kind).result);
      await cardTitled(page, kind.name)
        .getByText(/ has it$/)
        .waitFor();
    }
  });

  test("askthread ask --wait gets the answer though the server is killed in between", async () => {
    const page = await browser.signedInPage(server.url, server.owner.key);
    const options = ["cache", "logs", "backups"].flatMap((option) => ["--option", option]);
    const asking = server.run(["ask", "What may I delete?", ...options, "--wait"]);
    onTestFinished(() => void asking.kill());
    const card = cardTitled(page, "What may I delete?");
    await card.getByLabel("cache").check();

    await server.kill("SIGKILL");
    const offline = page.getByText("this page may be out of date");
    await offline.waitFor();
    await card.getByLabel("logs").check();
    await server.start();
    await offline.waitFor({ state: "detached" });
    await card.getByRole("button", { name: "Confirm" }).click();

    const { exitCode, stdout } = await asking;
    expect(exitCode).toBe(0);
    expect(JSON.parse(stdout).result.selectedOptionIds).toEqual(["cache", "logs"]);
    await card.getByText(/ has it$/).waitFor();
  });
});
