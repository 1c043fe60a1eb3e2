import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { curlWith, githubToken } from "../../packages/secrets/src/testing/index.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { CLI } from "../support/askthread.ts";
import { programs } from "../support/programs.ts";
import { ASKTHREAD, scratch } from "../tasks/scratch.ts";

describe.skipIf(!programs.tmux.found)("a secret in a terminal", () => {
  const server = useTestServer();

  test("inbox links to the card, and a person's own key accepts the real draft", async () => {
    const { owner, agent, newIssue, ask } = await server.newCompany();
    const draft = `  ${curlWith(githubToken())}\r\n`;
    const issue = await newIssue();
    const plan = await agent.put(`/issues/${issue.id}/documents/plan`, {
      body: `Log in with ${githubToken(1)}`,
    });
    const target = { type: "issue_document", key: "plan", revisionId: plan.latestRevisionId };
    const payload = { version: 1, prompt: "Run it?", draft, target };
    const card = await ask({ kind: "request_draft_review", payload }, issue);
    const folder = scratch();
    const env = { HOME: folder.home, ASKTHREAD_URL: server.url, ASKTHREAD_API_KEY: owner.key };

    const terminal = folder.terminal(`${ASKTHREAD} inbox`, { env, columns: 160, rows: 40 });
    await terminal.until(`Answer it on the board: ${card.url}`);
    expect(terminal.screen()).toMatch(/Log in with ‹masked GitHub token›.*Bearer ‹masked GitHub token›/s);
    expect(terminal.screen()).not.toMatch(/ghp_|Accept|Reject/);

    const run = (...args) =>
      execa("node", [CLI, "cards", ...args], { env: { ...env, PATH: process.env.PATH }, extendEnv: false });
    expect((await run("answer", card.id, "accept")).stdout).toContain("Accepted as written");
    expect((await agent.get(card.path)).result).toMatchObject({ finalText: draft, edited: false });
  });
});
