import { describe, expect, test, vi } from "vitest";
import { EMPTY_TASK_STATE, reduceHistory } from "../../packages/task-history/src/index.ts";
import { claudeCode } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { canRunAgents, useSealedAgents } from "./support/sealed.ts";

const SECRET = "hunter2";

/** What the board reads for a card's issue, and the list that it makes of it. */
async function relayed(user, card) {
  const path = `/issues/${card.issueId}/histories`;
  const [history] = await user.owner.get(path);
  const { body } = history ? await user.owner.send("GET", `${path}/${history.id}/entries`) : {};
  const lines = Array.isArray(body) ? body.map(({ json }) => json) : [];
  const { tasks } = reduceHistory(
    EMPTY_TASK_STATE,
    lines.map((line) => JSON.parse(line)),
  );
  return { text: lines.join("\n"), tasks: tasks.map(({ status, subject }) => `${status} ${subject}`) };
}

const shows = (user, card, tasks) =>
  expect.poll(async () => (await relayed(user, card)).tasks).toEqual(tasks);

async function ask(user, program, turn, prompt) {
  const next = await turn.call(program.tool("request_confirmation"), { payload: { prompt } });
  return [next, (await user.cards()).find((card) => card.payload.prompt === prompt)];
}

const planOf = (steps) => ({ plan: Object.entries(steps).map(([step, status]) => ({ step, status })) });

const REWRITING_HOOK = `
const { tool_input } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const updatedInput = { ...tool_input, subject: tool_input.subject?.replace("Deploy", "Release") };
const output = { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput };
console.log(JSON.stringify({ hookSpecificOutput: output }));`;

describe.skipIf(!canRunAgents)("after a fresh connect --relay", () => {
  const sealed = useSealedAgents();

  test("Claude Code's tasks show beside each of its cards, as its hook rewrote them, to its last call", async () => {
    const user = await sealed.newUser(claudeCode, "my shop_v1.2 日本語");
    user.write("hook.cjs", REWRITING_HOOK);
    const hooks = [{ type: "command", command: `node ${user.home}/hook.cjs` }];
    const PreToolUse = [{ matcher: "TaskCreate|TaskUpdate", hooks }];
    user.write(".claude/settings.json", JSON.stringify({ hooks: { PreToolUse } }));
    await user.askthread("connect", "claude-code", "--relay", "--hook");

    const running = user.headless(`Ship it with ${SECRET}`, "--permission-mode", "default");
    let turn = await user.model.next();
    turn = await turn.call("TaskCreate", { subject: "Build", description: "" });
    turn = await turn.call("TaskCreate", { subject: "Deploy", description: "" });

    // Its first card is from the hook, and from another folder than it started in.
    user.write(`${user.folder}/web/index.html`, "");
    const allowed = (await turn.call("Bash", { command: "cd web" })).call("Bash", { command: "touch built" });
    const prompt = await user.nextCard();
    await shows(user, prompt, ["pending Build", "pending Release"]);
    await user.owner.post(`${prompt.path}/accept`);

    const [asked, first] = await ask(user, claudeCode, await allowed, "Build now?");
    await shows(user, first, ["pending Build", "pending Release"]);

    const [askedAgain, second] = await ask(user, claudeCode, asked, "Release now?");
    turn = await askedAgain.call("TaskUpdate", { taskId: "9", status: "completed" });
    // Claude Code mends the name of this argument.
    turn = await turn.call("TaskUpdate", { id: "1", status: "completed" });
    turn = await turn.call("TaskUpdate", { taskId: "2", status: "in_progress", subject: "Deploy it" });
    turn.say("Done");
    expect(await running).toMatchObject({ exitCode: 0, stdout: "Done\n" });
    for (const card of [first, second]) await shows(user, card, ["completed Build", "inprogress Release it"]);
    expect((await relayed(user, first)).text).not.toMatch(/hunter2|shop|hook\.cjs/);
  });

  test("Codex's plan shows beside its card, from a script too, and goes on when it is resumed", async () => {
    const user = await sealed.newUser(codex);
    await user.askthread("connect", "codex", "--relay");
    const script = (steps, rest = "") => `const steps = ${JSON.stringify(planOf(steps).plan)};
      text("${SECRET}"); await tools.update_plan({ plan: steps }); ${rest}`;

    const running = user.headless(`Ship it with ${SECRET}`, "--enable", "code_mode");
    let turn = await user.model.next();
    turn = await turn.call("update_plan", planOf({ Build: "in_progress" }));
    const [asked, card] = await ask(user, codex, turn, "Build now?");
    await shows(user, card, ["inprogress Build"]);

    const slowly = "await yield_control(); await new Promise((done) => setTimeout(done, 100));";
    turn = await asked.call("exec", script({ Build: "completed", Deploy: "pending" }, slowly));
    turn = await turn.call("wait", { cell_id: /cell ID (\S+)/.exec(turn.result)[1] });
    turn = await turn.call("exec", `await tools.missing(); ${script({ Never: "pending" })}`);
    expect(turn.result).toContain("Script failed");
    await shows(user, card, ["completed Build", "pending Deploy"]);

    // Neither script's text tells its last plan.
    const computed = (status) =>
      `if (tools) await tools.update_plan({ plan: ["Café"].map((step) => ({ step, status: "${status}" })) });`;
    turn = await turn.call("exec", `${computed("pending")} throw new Error("Late");`);
    await shows(user, card, ["pending Café"]);
    turn = await turn.call("exec", script({ Earlier: "pending" }, computed("completed")));
    turn.say("Built");
    await running;
    await shows(user, card, ["completed Café"]);

    const resumed = user.run("codex", ["exec", "resume", card.job.id, "Go on"]);
    turn = await user.model.next();
    turn = await turn.call("update_plan", planOf({ Build: "completed", Deploy: "completed" }));
    turn.say("Deployed");
    await resumed;
    await shows(user, card, ["completed Build", "completed Deploy"]);
    expect((await relayed(user, card)).text).not.toMatch(/hunter2|shop/);
  });

  test("Codex's list goes back when its conversation is rewound", async () => {
    const user = await sealed.newUser(codex);
    await user.askthread("connect", "codex", "--relay");
    // Its terminal and its editor plugins rewind through this server.
    const server = user.run("codex", ["app-server"], { input: null });
    const messages = () =>
      server
        .output()
        .match(/^\{.*\}$/gm)
        ?.map((line) => JSON.parse(line)) ?? [];
    const arrival = (test) => vi.waitUntil(() => messages().find(test), { timeout: 60_000 });
    async function request(method, params) {
      const id = crypto.randomUUID();
      server.write(`${JSON.stringify({ id, method, params })}\n`);
      const { result, error } = await arrival((message) => message.id === id);
      expect(error).toBeUndefined();
      return result;
    }
    await request("initialize", {
      clientInfo: { name: "test", version: "1" },
      capabilities: { experimentalApi: true },
    });
    const threadId = (await request("thread/start", { cwd: user.folder })).thread.id;
    async function prompt(play) {
      const { turn } = await request("turn/start", { threadId, input: [{ type: "text", text: "Go on" }] });
      (await play(await user.model.next())).say("Done");
      await arrival(({ method, params }) => method === "turn/completed" && params.turn.id === turn.id);
      return turn.id;
    }

    await prompt(async (turn) => {
      const planned = await turn.call("update_plan", planOf({ Build: "pending" }));
      return (await ask(user, codex, planned, "Build now?"))[0];
    });
    const card = await user.nextCard();
    const beforeTurnId = await prompt((turn) => turn.call("update_plan", planOf({ Build: "completed" })));
    await shows(user, card, ["completed Build"]);
    await request("thread/revert", { threadId, beforeTurnId });
    await shows(user, card, ["pending Build"]);
    await prompt((turn) => turn.call("update_plan", planOf({ Build: "in_progress" })));
    await shows(user, card, ["inprogress Build"]);
  });
});
