import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { claudeCode } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { claudeCodeInParallel, TOGETHER } from "./support/parallel-calls.ts";
import { canRunAgents, useSealedAgents } from "./support/sealed.ts";

const ODD_NAME = `it's "$HOME" \`x\` ü 日本`;

/** A call that needs leave. */
const SHELL_CALL = {
  "claude-code": (command) => ["Bash", { command }],
  codex: (cmd) => [
    "exec_command",
    { cmd, sandbox_permissions: "require_escalated", justification: "To write" },
  ],
};

const CLAUDES_PROMPT = "Do you want to proceed?";

/** Answers the prompt that has this text, in the terminal. */
async function answerThere(terminal, prompt, key) {
  await terminal.until(prompt);
  await terminal.pressUntil(key, (screen) => !screen.includes(prompt));
}

const made = (user, name) => fs.existsSync(`${user.folder}/${name}`);

const isWithdrawn = (user, card, reason = "") =>
  expect
    .poll(async () => (await user.owner.get(card.path)).result)
    .toMatchObject({ outcome: "withdrawn", reason: expect.stringContaining(reason) });

/** The person allows one command and denies another. Resolves with the turn after that. */
async function allowThenDeny(user, program, turn) {
  const allowed = turn.call(...SHELL_CALL[program.name]("touch allowed"));
  const card = await user.nextCard();
  expect(card.payload.detailsMarkdown).toContain("touch allowed");
  expect(made(user, "allowed")).toBe(false);
  await user.owner.post(`${card.path}/accept`);

  const denied = (await allowed).call(...SHELL_CALL[program.name]("touch denied"));
  await user.owner.post(`${(await user.nextCard()).path}/reject`, { reason: "Not in the café" });
  expect((await denied).result).toContain("Not in the café");
  expect([made(user, "allowed"), made(user, "denied")]).toEqual([true, false]);
  return denied;
}

/** Leaves the server and the key in the MCP entry alone. */
async function connectAsIfRemote(user, program) {
  const { url } = JSON.parse(user.read(".local/share/askthread/server.json"));
  fs.rmSync(`${user.home}/.local/share/askthread`, { recursive: true });
  const env = { ASKTHREAD_URL: url, ASKTHREAD_API_KEY: user.agent.key };
  await user.run("askthread", ["connect", program.name, "--hook"], { env });
}

describe.skipIf(!canRunAgents)("after a fresh connect --hook", () => {
  const sealed = useSealedAgents();

  async function claudeInTerminal(mode, settings = {}) {
    const user = await sealed.newUser(claudeCodeInParallel);
    user.write(".claude/settings.json", JSON.stringify(settings));
    await connectAsIfRemote(user, claudeCode);
    const terminal = await user.terminal(["claude", "--permission-mode", mode, "Go"]);
    return { user, terminal, turn: await user.model.next() };
  }

  test.each([claudeCode, codex])(
    "headless $name is allowed, denied and asked back, and its card goes when it is killed",
    async (program) => {
      const user = await sealed.newUser(program);
      const dataDir = `${user.home}/${ODD_NAME}`;
      fs.renameSync(`${user.home}/.local/share/askthread`, dataDir);
      user.write(`${user.folder}/.claude/settings.json`, '{ "permissions": { "ask": ["Bash(touch *)"] } }');
      await user.askthread("connect", program.name, "--hook", "--data-dir", dataDir);
      const running = user.headless("Go");
      const turn = await allowThenDeny(user, program, await user.model.next());

      const questioned = turn.call(...SHELL_CALL[program.name]("touch unsure"));
      const card = await user.nextCard();
      await user.owner.post(`/issues/${card.issueId}/comments`, {
        body: "Any backup?",
        interactionId: card.id,
      });
      const { result } = await questioned;
      expect(result).toContain("Any backup?");
      const reply = { cardId: /[\da-f-]{36}/.exec(result)[0], body: "From noon." };
      const replied = await (await questioned).call(program.tool("add_comment"), reply);
      const { exchange } = await user.owner.get(card.path);
      expect(exchange.map(({ body }) => body)).toEqual(["Any backup?", "From noon."]);

      replied.call(...SHELL_CALL[program.name]("touch unsure"));
      const again = await user.nextCard();
      running.kill("SIGKILL");
      await isWithdrawn(user, again, "stopped waiting");
      expect(made(user, "unsure")).toBe(false);
    },
  );

  test("Claude Code's auto mode leaves call_service to the person, and their leave holds in other modes", async () => {
    const call = [claudeCode.tool("call_service"), { service: "billing", method: "POST", path: "/refunds" }];
    const serversAnswer = 'There is no service "billing"';
    const { user, turn } = await claudeInTerminal("auto");
    const next = turn.call(...call);
    await user.owner.post(`${(await user.nextCard()).path}/accept`);
    expect((await next).result).toContain(serversAnswer);

    user.headless("Go", "--permission-mode", "default", `--allowedTools=${call[0]}`);
    expect((await (await user.model.next()).call(...call)).result).toContain(serversAnswer);
  });

  test("Codex in a terminal is allowed and denied, asks there after a skip, and Esc takes its card away", async () => {
    const user = await sealed.newUser(codex);
    user.write(".codex/hooks.json", JSON.stringify({ hooks: { PermissionRequest: [{ hooks: [] }] } }));
    await connectAsIfRemote(user, codex);
    const terminal = await user.terminal(["codex", "Go"]);
    const turn = await allowThenDeny(user, codex, await user.model.next());

    const skipped = turn.call(...SHELL_CALL.codex("touch skipped"));
    await user.owner.post(`${(await user.nextCard()).path}/skip`);
    await terminal.until("Yes, proceed");
    expect(made(user, "skipped")).toBe(false);
    await answerThere(terminal, "Yes, proceed", "y");

    (await skipped).call(...SHELL_CALL.codex("touch interrupted"));
    const card = await user.nextCard();
    await terminal.pressUntil("Escape", "Conversation interrupted");
    await isWithdrawn(user, card, "stopped waiting");
  });

  test("Claude Code in a terminal is allowed in spite of an ask rule, and each answer there takes a card away", async () => {
    const { user, terminal, turn } = await claudeInTerminal("default", {
      permissions: { ask: ["Bash(touch *)"] },
    });
    let next = allowThenDeny(user, claudeCode, turn);
    async function prompted(command) {
      next = (await next).call("Bash", { command });
      const card = await user.nextCard();
      await terminal.until(CLAUDES_PROMPT);
      return card;
    }

    // Each of these runs until its card has gone. Claude Code logs no start for one that only reads.
    await user.run("mkfifo", [`${user.home}/pipe`]);
    for (const command of [`touch started; cat ${user.home}/pipe`, `cat ${user.home}/pipe`]) {
      const card = await prompted(command);
      await answerThere(terminal, CLAUDES_PROMPT, "1");
      await isWithdrawn(user, card, "answered in Claude Code's terminal");
      await user.run("tee", [`${user.home}/pipe`], { input: "Finished" });
      expect((await next).result).toBe("Finished");
    }

    const refused = await prompted("touch refused");
    await terminal.pressUntil("Down", "❯ 2. No");
    await answerThere(terminal, "tab to amend", "Tab");
    terminal.type("Later");
    await terminal.until("No, Later");
    await answerThere(terminal, CLAUDES_PROMPT, "Enter");
    await isWithdrawn(user, refused, "answered in Claude Code's terminal");

    const escaped = await prompted("touch escaped");
    await answerThere(terminal, CLAUDES_PROMPT, "Escape");
    await isWithdrawn(user, escaped);
  });

  test("an answer in Claude Code's terminal leaves the card of a parallel call, and takes a subagent's", async () => {
    const { user, terminal, turn } = await claudeInTerminal("default", {
      env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
    });
    const files = ["first.txt", "second.txt"];
    for (const name of files) user.write(name, `Text of ${name}`);
    const next = turn.call(
      TOGETHER,
      files.map((name) => ["Read", { file_path: `${user.home}/${name}` }]),
    );
    await expect.poll(user.cards).toHaveLength(2);
    const cards = await user.cards();
    const [first, second] = files.map((name) =>
      cards.find(({ payload }) => payload.detailsMarkdown.includes(name)),
    );
    await answerThere(terminal, "1 of 2", "1");
    await isWithdrawn(user, first);
    await user.owner.post(`${second.path}/accept`);
    expect(JSON.stringify((await next).body.messages)).toContain("Text of second.txt");

    const subagent = await (await next).call("Agent", { description: "Help", prompt: "Help" });
    subagent.call("Bash", { command: "touch started; sleep 600" });
    const card = await user.nextCard();
    await answerThere(terminal, CLAUDES_PROMPT, "1");
    await isWithdrawn(user, card, "answered in Claude Code's terminal");
  });

  test("Claude Code's own questions and its plan are answered on cards", async () => {
    const { user, terminal, turn } = await claudeInTerminal("plan");
    const options = (...labels) => labels.map((label) => ({ label, description: `About ${label}` }));
    const questions = [
      {
        question: "Which stores?",
        header: "Stores",
        multiSelect: true,
        options: options("S3", "Disk", "Tape"),
      },
      { question: "Which name?", header: "Name", multiSelect: false, options: options("shop", "store") },
    ];
    const answered = turn.call("AskUserQuestion", { questions });
    await user.owner.post(`${(await user.nextCard()).path}/respond`, {
      answers: [
        { questionId: "0", optionIds: ["0", "2"] },
        { questionId: "1", otherText: "boutique" },
      ],
      note: "Ask Ops too",
    });
    expect((await answered).result).toMatch(
      /"Which stores\?"="S3, Tape".*"Which name\?"="boutique".*Ask Ops too/,
    );

    const skipped = (await answered).call("AskUserQuestion", { questions: questions.slice(1) });
    await user.owner.post(`${(await user.nextCard()).path}/skip`);
    await answerThere(terminal, "About store", "2");
    expect((await skipped).result).toContain('"Which name?"="store"');

    user.write(/\/[^ "]*\/plans\/[\w-]+\.md/.exec(JSON.stringify(turn.body))[0], "Move the shop.");
    const approved = (await skipped).call("ExitPlanMode", {});
    const plan = await user.nextCard();
    expect(plan.payload.detailsMarkdown).toContain("Move the shop.");
    await user.owner.post(`${plan.path}/accept`);
    expect((await approved).result).toContain("approved your plan");
  });
});
