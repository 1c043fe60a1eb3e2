import { describe, expect, test } from "vitest";
import { geminiCli } from "./support/gemini-cli.ts";
import { opencode } from "./support/opencode.ts";
import { canRunAgents, useSealedAgents } from "./support/sealed.ts";

const PROGRAMS = [
  {
    ...geminiCli,
    title: "Gemini CLI",
    async plan(first) {
      const turn = await first.call("activate_skill", { name: "askthread" });
      expect(turn.result).toContain("# Asking a person");
      return createTasks(turn);
    },
    // Its tracker is empty after a resume, so the model has to make its tasks again.
    async finishFirstTask(resumed) {
      const turn = await createTasks(resumed);
      const [, id] = [...JSON.stringify(turn.body).matchAll(/Created task (\w+): Back up/g)].at(-1);
      return turn.call("tracker_update_task", { id, status: "closed" });
    },
    // Headless, it doesn't offer a tool that it would have to ask about.
    async endWithoutLeave(user, turn, running, tool, input) {
      expect(turn.tools).not.toContain(tool);
      const refused = await turn.call(tool, input);
      expect(refused.result).toContain("not found");
      refused.say("I may not.");
      await running;
      return { next: user.model.next() };
    },
    // It offers this on every tool, and passes it on.
    ownArguments: { wait_for_previous: true },
    // Its stream leaves out the tracker's ids.
    stream: { flags: ["--output-format", "stream-json"], subjects: [] },
  },
  {
    ...opencode,
    title: "OpenCode",
    plan(first) {
      expect(JSON.stringify(first.body)).toContain("<name>askthread</name>");
      return first.call("todowrite", todos("pending"));
    },
    finishFirstTask: (turn) => turn.call("todowrite", todos("completed")),
    // Headless, it refuses the call and exits, so the next turn is another run's.
    async endWithoutLeave(_user, turn, running, tool, input) {
      const next = turn.call(tool, input);
      expect((await running).stderr).toContain(`permission requested: ${tool}`);
      return { next };
    },
    ownArguments: {},
    stream: { flags: ["--format", "json"], subjects: ["Back up", "Migrate"] },
  },
];

async function createTasks(first) {
  const turn = await first.call("tracker_create_task", { title: "Back up", description: "", type: "task" });
  return turn.call("tracker_create_task", { title: "Migrate", description: "", type: "task" });
}

const todos = (first) => ({
  todos: [
    { content: "Back up", status: first, priority: "high" },
    { content: "Migrate", status: "pending", priority: "high" },
  ],
});

const MIGRATE = { payload: { prompt: "Migrate production?" } };

/** The agent asks and waits. The person asks back, reads the reply, and rejects. */
async function askReplyAndHearNo(user, program, first) {
  const asking = { ...MIGRATE, ...program.ownArguments, waitSeconds: 45 };
  const waiting = first.call(program.tool("request_confirmation"), asking);
  const card = await user.nextCard();
  await user.owner.post(`/issues/${card.issueId}/comments`, { body: "Backed up?", interactionId: card.id });
  let turn = await waiting;
  expect(turn.result).toContain("Backed up?");

  turn = await turn.call(program.tool("add_comment"), { cardId: card.id, body: "Last night." });
  expect((await user.owner.get(card.path)).exchange).toMatchObject([{}, { body: "Last night." }]);

  const waitingAgain = turn.call(program.tool("wait_for_answer"), { cardId: card.id });
  await user.owner.post(`${card.path}/reject`, { reason: "Take a fresh one first" });
  turn = await waitingAgain;
  expect(turn.result).toContain("Take a fresh one first");
  return { turn, card };
}

const progressOn = (user, card) =>
  expect.poll(
    async () => (await user.owner.get(`/issues/${card.issueId}/histories`)).map((each) => each.progress),
    {
      timeout: 60_000,
    },
  );

describe.skipIf(!canRunAgents)("after a fresh connect", () => {
  const sealed = useSealedAgents();

  // One test for each, since every start of these programs takes seconds.
  test.each(PROGRAMS)(
    "$name asks, replies and shows its tasks without leave, needs leave to act, and is resumed where it asked",
    async (program) => {
      const user = await sealed.newUser(program, "my shop's app");
      expect((await user.askthread("connect", program.name, "--relay")).stdout).toContain(
        "Reached the server",
      );

      const apples = user.headless("Work on apples", ...program.stream.flags);
      const planned = await program.plan(await user.model.next());
      const { turn, card: rejected } = await askReplyAndHearNo(user, program, planned);
      await progressOn(user, rejected).toMatchObject([{ completed: 0, total: 2 }]);
      const asked = await turn.call(program.tool("request_confirmation"), {
        payload: { prompt: "Back up now?" },
      });
      const card = await user.nextCard();
      expect(card.job).toEqual({ id: rejected.job.id, program: program.name, folder: user.folder });
      const refund = { service: "billing", method: "POST", path: "/refunds" };
      const afterApples = await program.endWithoutLeave(
        user,
        asked,
        apples,
        program.tool("call_service"),
        refund,
      );

      const streamed = await user.run("askthread", ["tasks", "--json", "-"], {
        input: (await apples).stdout,
      });
      expect(JSON.parse(streamed.stdout).map(({ subject }) => subject)).toEqual(program.stream.subjects);

      const pears = user.headless("Work on pears");
      const accept = { cardId: card.id, action: "accept" };
      const afterPears = await program.endWithoutLeave(
        user,
        await afterApples.next,
        pears,
        program.tool("answer_card"),
        accept,
      );

      user.run("askthread", ["listen", "--resume"], { cwd: user.home });
      await user.owner.post(`${card.path}/accept`, { note: "After 18:00" });
      const resumed = await afterPears.next;
      expect(resumed.prompts.join().match(/Work on \w+/g)).toEqual(["Work on apples"]);
      expect(resumed.prompts.at(-1)).toMatch(/Back up now\?.*accepted.*After 18:00/s);
      await (await program.finishFirstTask(resumed)).call(program.tool("request_confirmation"), MIGRATE);
      const last = await user.nextCard();
      expect(last.job).toEqual(card.job);
      await progressOn(user, last).toMatchObject([{ completed: 1, total: 2 }]);

      const picker = await user.terminal(["askthread", "watch"]);
      await picker.until((screen) => screen.split(program.title).length === 3);
      picker.press("Enter");
      await picker.until("1 pending · 1 completed");
    },
  );
});
