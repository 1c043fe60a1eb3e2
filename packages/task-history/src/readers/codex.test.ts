import { describe, expect, test } from "vitest";
import { EMPTY_TASK_STATE, messagesOf, reduceHistory } from "../index.ts";
import { codex } from "../testing.ts";
import { notePlan } from "./codex-plan-note.ts";

const stateOf = (...entries) => reduceHistory(EMPTY_TASK_STATE, entries.flat(3));
const stepsOf = (...entries) => stateOf(...entries).tasks.map((task) => task.subject);
const plan = (step) => codex.plan({ [step]: "pending" });
const { event, message, rollback } = codex;

describe.each([
  ["every sign", codex.hears("Go")],
  [
    "items",
    [event("task_started"), message("Go"), event("item_completed", { item: { type: "UserMessage" } })],
  ],
  ["events", event("user_message")],
  ["messages", [message("<environment_context>\n</environment_context>"), message("<b>Go</b> on")]],
  ["tasks", event("task_started")],
])("a rollback, where turns are known by %s,", (_signs, turn) => {
  const history = [turn, plan("A"), turn, plan("B1"), plan("B2"), turn, turn, plan("D")];

  test.each([
    [0, ["D"]],
    [1, ["B2"]],
    [2, ["B2"]],
    [3, ["A"]],
    [4, []],
    [99, []],
  ])("of %i turns goes back to %j", (turns, steps) => {
    expect(stepsOf(history, rollback(turns))).toEqual(steps);
  });

  test("doesn't count the turns that an earlier one took away", () => {
    expect(stepsOf(history, rollback(1), rollback(1), rollback(1))).toEqual(["A"]);
    expect(stepsOf(history, rollback(2), turn, plan("E"), rollback(2))).toEqual(["A"]);
    expect(stepsOf(history, rollback(99), turn, plan("E"), turn, plan("F"), rollback(1))).toEqual(["E"]);
  });
});

test("the hook's note of a script's plan counts, unless it is the person or the model that wrote it", () => {
  const text = notePlan({ plan: [{ step: "Noted", status: "pending" }] });
  const from = (role) => ({ type: "message", role, content: [{ type: "input_text", text }] });
  expect(stepsOf(plan("A"), from("developer"))).toEqual(["Noted"]);
  expect(stepsOf(plan("A"), from("user"), from("assistant"))).toEqual(["A"]);
});

describe("a rollback", () => {
  const turn = codex.hears("Go");

  test("counts neither a compaction nor Codex's own notes as a turn", () => {
    const others = [event("task_started"), { type: "compacted", payload: {} }, message("Interrupted")];
    expect(stepsOf(turn, plan("A"), turn, plan("B"), others, rollback(1))).toEqual(["A"]);
  });

  test("takes away a call that was still open", () => {
    const [call, output] = plan("B");
    expect(stepsOf(turn, plan("A"), turn, call, rollback(1), output)).toEqual(["A"]);
  });

  test.each([
    ["many", 10, 200],
    ["large", 50_000, 5],
  ])("remembers only so much of %s plans, and shows none beyond that", (_kind, length, reach) => {
    const stepOf = (number) => `${number}`.padEnd(length);
    const state = stateOf(Array.from({ length: 300 }, (_, index) => [turn, plan(stepOf(index + 1))]));
    expect(JSON.stringify(state).length).toBeLessThan(350_000);
    expect(reduceHistory(state, [rollback(reach)]).tasks).toMatchObject([{ subject: stepOf(300 - reach) }]);
    expect(reduceHistory(state, [rollback(reach + 1)]).tasks).toEqual([]);
  });
});

describe("a script", () => {
  const args = (step) => `{ plan: [{ step: ${step}, status: "pending" }] }`;
  const set = (step = '"New"') => `tools.update_plan(${args(step)})`;
  const after = (source, status?) => stepsOf(plan("Old"), codex.script(source, status));

  test.each([
    `await ${set()}`,
    `// @exec: {"yield_time_ms": 100}\nconst r = await ${set("'\\u004eew'")}; text(r);`,
    `await ${set('"First"')}; await tools.exec_command({ cmd: "ls" }); text(JSON.stringify(await ${set()}))`,
    `const [a, b] = await Promise.all([tools.exec_command({ cmd: "ls" }), ${set()}]); text(a.output)`,
    `const w = "w"; await tools.exec_command({ cmd: w }); await ${set(`\`N\${"e"}\` + w`)}`,
    `const one = { step: "New" }, plan = [...[{ ...one, "status": "pending" },]]; await tools["update_plan"]({ plan })`,
    `const why = await load("why"); await tools.update_plan({ ...${args('"New"')}, explanation: why })`,
    `try { await ${set()} } catch (error) { text(error) }`,
    `await ${set()}; if (load("done")) exit(); await ${set('"Perhaps"')}`,
    `const r = await tools.exec_command({ cmd: "ls" }); if (r.exit) text(r); await ${set()}`,
  ])("sets its plan: %s", (source) => {
    expect(after(source)).toEqual(["New"]);
  });

  test.each([
    `// await ${set()}`,
    `text(\`await ${set()}\`)`,
    set(),
    `if (load("x")) await ${set()}`,
    `load("x") && (await ${set()})`,
    `for (const each of load("x")) await ${set()}`,
    `async function never() { await ${set()} }`,
    `exit(); await ${set()}`,
    `stop(); await ${set()}; function stop() { exit() }`,
    `const tools = { update_plan() {} }; await ${set()}`,
    `try { await tools.missing(); await ${set()} } catch {}`,
    `try { await tools.update_plan({ ...${args('"New"')}, refused: 1 }) } catch {}`,
    `await ${set('load("step")')}`,
    `let step = "New"; step = load("step"); await ${set("step")}`,
    `const a = ${args('"New"')}, b = a; b.plan.pop(); await tools.update_plan(a)`,
    `const a = ${args('"New"')}; change(); await tools.update_plan(a); function change() { a.plan.pop() }`,
    `const s = load("s"); try { const s = "New" } catch {} await ${set("s")}`,
    `await ${set()}; (`,
  ])("sets none that it may not have set: %s", (source) => {
    expect(after(source)).toEqual(["Old"]);
  });

  test("that is too deep, or whose values grow without bound, is passed over", () => {
    const doubling = Array.from({ length: 60 }, (_, n) => `const a${n + 1} = [...a${n}, ...a${n}];`);
    expect(after(`const a0 = [1]; ${doubling.join("")} await ${set()}`)).toEqual(["Old"]);
    expect(after(`${"[".repeat(100_000)}${"]".repeat(100_000)}; await ${set()}`)).toEqual(["Old"]);
  });

  test("counts only once it has completed, however often it is waited for", () => {
    const running = "Script running with cell ID 7";
    const wait = (output, cell_id = "7") => codex.tool("wait", { cell_id }, output);
    const started = [plan("Old"), codex.script(`await ${set()}`, running), wait(running)];
    expect(after(`await ${set()}`, "Script failed")).toEqual(["Old"]);
    expect(stepsOf(started, wait("Script completed", "8"), wait("Script terminated"))).toEqual(["Old"]);
    expect(stepsOf(started, wait("Script completed"))).toEqual(["New"]);
  });

  test("may send outputs of its own before it ends, and is shown as a call", () => {
    const [call, output] = codex.script(`await ${set()}`);
    expect(stepsOf(call, { ...output.payload, output: "Halfway" }, output)).toEqual(["New"]);
    expect(messagesOf(call)).toEqual([{ role: "call", text: `exec await ${set()}` }]);
  });
});
