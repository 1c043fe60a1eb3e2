import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { requestCheckboxConfirmation } from "../../packages/shared/src/index.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { CLI } from "../support/askthread.ts";
import { programs } from "../support/programs.ts";
import { ASKTHREAD, scratch } from "../tasks/scratch.ts";

describe.skipIf(!programs.tmux.found)("Ask the agent in a terminal", () => {
  const server = useTestServer();

  async function setUp() {
    const { owner, agent, ask } = await server.newCompany();
    const card = await ask({
      kind: requestCheckboxConfirmation.name,
      payload: requestCheckboxConfirmation.guide.example,
    });
    const folder = scratch();
    const env = { HOME: folder.home, ASKTHREAD_URL: server.url, ASKTHREAD_API_KEY: owner.key };
    return {
      owner,
      card,
      env,
      open: (command: string) => folder.terminal(`${ASKTHREAD} ${command}`, { env, columns: 100, rows: 60 }),
      reply: (body: string) =>
        agent.post(`/issues/${card.issueId}/comments`, { body, interactionId: card.id }),
      use: () => agent.post(`${card.path}/use`, { useKey: "job-1" }),
    };
  }

  test("inbox shows the reply and then takes the answer; cards show has both, and the use", async () => {
    const { owner, card, env, open, reply, use } = await setUp();
    const terminal = open("inbox");
    await terminal.until("Ask the agent:");
    terminal.press(...Array(12).fill("Down"), "Are they merged?", "Enter");
    await terminal.until(/the agent hasn't collected it yet.*Are they merged\?/s);
    await reply("All three.\u001b[2J");
    await terminal.until(/Are they merged\?.*All three\.‹U\+001B›\[2J.*the agent has replied/s);
    terminal.press("Up", "a");
    await terminal.until("Will send: Confirm");
    terminal.press("C-s");
    await terminal.until("exit 0");
    expect(await owner.get(card.path)).toMatchObject({ status: "accepted", exchange: { length: 2 } });

    await use();
    const { stdout } = await execa(process.execPath, [CLI, "cards", "show", card.id], {
      env,
      extendEnv: false,
    });
    expect(stdout).toMatch(/› Owner · .*\n {4}Are they merged\?\n● .*\n {4}All three\..* · Used \d+ \w+/s);
    expect(stdout).not.toContain("\u001b");
    expect(stdout).not.toContain("hasn't collected");
  });

  test("watch asks from the card's form, keeps its ticks, and shows the exchange and the use", async () => {
    const { owner, card, open, reply, use } = await setUp();
    const terminal = open(`watch --issue ${card.issueId}`);
    await terminal.until("/answer · /ask");
    terminal.press("/answer", "Enter");
    await terminal.until("Ask the agent:");
    terminal.press("Down", "Down", "Down", "Space", "Escape");
    await terminal.until("/answer · /ask");
    terminal.press("/ask Are they merged?", "Enter");
    await terminal.until("› Ask the agent:\n  │ Are they merged?");
    terminal.press("Enter", "Enter");
    await terminal.until("the agent hasn't collected it yet");
    await reply("All three.");
    await terminal.until(/│ All three\..*the agent has replied/s);
    terminal.press("Up", "a");
    await terminal.until("Chosen: old-ui; fix-login");
    terminal.press("C-s");
    await terminal.until(/2 of 3 selected · Owner with the key “test”\s+old-ui\s+fix-login/);
    terminal.press("Escape");
    await terminal.until("live · ");
    await use();
    const screen = (await terminal.until(" · Used ")).join("\n");
    expect(screen).toMatch(/› Owner · .* · on ".*"\n {2}Are they merged\?/);
    expect((await owner.get(card.path)).exchange).toHaveLength(2);
  });
});
