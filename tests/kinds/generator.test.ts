// On a clean copy of the repository, the generator's kind reaches every layer with no other edit.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { serve } from "../support/askthread.ts";
import { cardTitled, launchBrowser } from "../support/browser.ts";
import { programs } from "../support/programs.ts";
import { cleanCopy } from "./clean-copy.ts";

const NAME = "request_sample_thing";
const SLOW = 900_000;

const TYPED_USE = `
import { createClient } from "askthread/client";
import type { PluginContext } from "askthread/plugin";

export async function use({ ask }: PluginContext) {
  const payload = { prompt: "Which?", options: [{ id: "a", label: "A" }] };
  const { result } = await ask.sampleThing(payload, { issue: "ACME-1" });
  if (result?.outcome === "accepted") result.sampleThingOptionId satisfies string;
  // @ts-expect-error It needs options.
  await ask.sampleThing({ prompt: "Which?" }, { issue: "ACME-1" });
  await createClient().ask.sampleThing(payload);
}
`;

let copy;
let command;
let server;

// The run inside the copy has one database and no Storybook build, and must not fail for that.
const env = {
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  TEST_DATABASE_URL: undefined,
  TEST_SKIP_NOTHING: undefined,
};
const npm = (...args) =>
  execa("npm", ["run", "--silent", ...args], { cwd: copy, env, reject: false, all: true });
async function succeed(...args) {
  const { all, exitCode } = await npm(...args);
  if (exitCode !== 0) throw new Error(`npm run ${args.join(" ")} failed:\n${all}`);
  return all;
}

beforeAll(async () => {
  copy = await cleanCopy();
  await succeed("new-kind", "--", NAME, "--board");
  await succeed("build");
  command = path.join(copy, "dist/cli.js");
  server = await serve({ command });
}, SLOW);

afterAll(async () => {
  await server?.stop();
  if (copy) rmSync(copy, { recursive: true, force: true });
});

describe("a generated kind", () => {
  it("is listed by the CLI and over MCP, and is in the agent skill", async () => {
    expect((await server.run(["kinds"])).stdout).toContain(NAME);
    expect(readFileSync(path.join(copy, "skills/askthread/SKILL.md"), "utf8")).toContain(NAME);

    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [command, "mcp"], env: server.env }),
    );
    onTestFinished(() => client.close());
    const tool = (await client.listTools()).tools.find((each) => each.name === NAME);
    expect(tool.inputSchema.properties.payload.required).toContain("options");
  });

  it.skipIf(!programs.chromium.found)("is accepted by the server and answered on the board", async () => {
    const asking = server.run(["ask", "Which port?", "--kind", NAME, "-o", "North", "-o", "South", "--wait"]);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.signedInPage(server.url, server.owner.key);
    const card = cardTitled(page, "Which port?");
    await card.getByText("Pick one of 2.").waitFor();
    await card.getByRole("radio", { name: "South" }).check();
    await card.getByLabel("First day").fill("2030-02-03");
    await card.getByLabel("Days").fill("2,5");
    await card.getByRole("button", { name: "Accept" }).click();
    // The server's refusal would lead with the field's name.
    await card.getByText("This is a Sunday. Start on another day.", { exact: true }).waitFor();
    await card.getByLabel("First day").fill("4 Feb 2030");
    await card.getByRole("button", { name: "Accept" }).click();

    const { payload, result } = JSON.parse((await asking).stdout);
    expect(result).toMatchObject({
      outcome: "accepted",
      sampleThingOptionId: payload.options[1].id,
      sampleThingStartsOn: "2030-02-04",
      sampleThingDays: 2.5,
    });
    await browser.closePages();
  });

  it("is typed in the client and the plugin SDK, and passes the type check", { timeout: SLOW }, async () => {
    writeFileSync(path.join(copy, "tests/types/usage/generated.ts"), TYPED_USE);
    const usage = await execa("tsc", ["-p", "tests/types"], { cwd: copy, preferLocal: true, reject: false });
    expect(usage).toMatchObject({ stdout: "", exitCode: 0 });
    expect(await npm("typecheck")).toMatchObject({ all: "", exitCode: 0 });
  });

  it("passes its share of every layer's tests", { timeout: SLOW }, async () => {
    const passed = (await succeed("test:kind", "--", NAME)).split("\n").filter((line) => line.includes("✓"));
    for (const file of [
      "kinds/request-sample-thing.test.ts ",
      "kinds/request-sample-thing.test.tsx",
      "shared/src/kinds/conformance.test.ts",
      "server/src/cards/conformance.test.ts",
      "ui/src/cards/conformance.test.tsx",
      "packages/channels/src/shown.test.ts",
      "server/src/channels/every-kind.test.ts",
      "tests/surfaces/every-kind.test.ts",
      "scripts/generated-parts.test.ts",
    ]) {
      expect(passed.join("\n")).toContain(file);
    }
  });

  it("is never overwritten", async () => {
    expect(await npm("new-kind", "--", NAME)).toMatchObject({
      exitCode: 2,
      all: expect.stringContaining("exists already"),
    });
  });
});
