import { describe, expect, test } from "vitest";
import { EMPTY_TASK_STATE, headlineOf, messagesOf, overviewOf, reduceHistory } from "./index.ts";
import { acp, claude, codex, yoi } from "./testing.ts";

const tasksOf = (...entries) => reduceHistory(EMPTY_TASK_STATE, entries.flat()).tasks;
const listOf = (...entries) => tasksOf(...entries).map((task) => `${task.id} ${task.status} ${task.subject}`);

describe("what a person sees", () => {
  test("a task that was created and then listed by TodoWrite appears once", () => {
    const history = [claude.create(1, "Build"), claude.todos("Build", "Test"), claude.update(1, "completed")];
    expect(listOf(...history)).toEqual(["1 completed Build", "2 pending Test"]);
    expect(overviewOf(tasksOf(...history)).progress).toEqual({ completed: 1, total: 2 });
  });

  test("a deleted task shows only in the full list, and shifts no other task's id", () => {
    const history = [
      ...["A", "B", "C"].map((s) => yoi.create(s)),
      yoi.update(2, "deleted"),
      yoi.update(3, "completed"),
    ];
    expect(listOf(...history)).toEqual(["1 pending A", "2 deleted B", "3 completed C"]);
    expect(overviewOf(tasksOf(...history))).toMatchObject({
      shown: [{ subject: "A" }],
      counts: { inprogress: 0, pending: 1, completed: 1, deleted: 1 },
      progress: { completed: 1, total: 2 },
    });
  });

  test("the one task in progress among twenty comes first, and the hidden ones are counted", () => {
    const creates = Array.from({ length: 20 }, (_, index) => yoi.create(`Step ${index + 1}\nDetails`));
    const { shown, hidden } = overviewOf(tasksOf(creates, yoi.update(11, "inprogress")));
    expect(shown.map(headlineOf)).toEqual(["Step 11", "Step 1", "Step 2"]);
    expect(hidden).toBe(17);
  });
});

describe("yoi", () => {
  const oil = { taskid: 4, status: "inprogress", subject: "Oil", description: "Has ```json\nin it" };

  test("streaming arguments and broken calls change nothing and use no id", () => {
    expect(
      listOf(
        { event: "tool_call_start", data: { id: "c", name: "TaskCreate" } },
        { event: "tool_call_args_delta", data: { id: "c", json: '{"subject":"Early","description":""}' } },
        { event: "tool_call_done", data: { id: "c", name: "TaskCreate", arguments: '{"subject":' } },
        yoi.call("TaskCreate", { subject: "No description" }),
        yoi.call("TaskCreate", { subject: "A", description: "", extra: 1 }),
        yoi.call("TaskUpdate", { taskid: "1", status: "completed" }),
        yoi.call("TaskUpdate", { taskid: 1, status: "in_progress", subject: "Renamed" }),
        yoi.update(9, "completed"),
      ),
    ).toEqual(["1 pending A"]);
  });

  test("null leaves a field alone", () => {
    const update = yoi.call("TaskUpdate", { taskid: 1, status: null, subject: null, description: "New" });
    expect(tasksOf(yoi.create("A", "Old"), update)).toEqual([
      { id: "1", status: "pending", subject: "A", description: "New" },
    ]);
  });

  test("a snapshot replaces the list, and ids go on from its highest", () => {
    expect(listOf(yoi.create("A"), yoi.snapshot([oil]), yoi.create("B"))).toEqual([
      "4 inprogress Oil",
      "5 pending B",
    ]);
    expect(listOf(yoi.create("A"), yoi.snapshot([]), yoi.create("B"))).toEqual(["1 pending B"]);
  });

  test("a snapshot from a user, or with one bad task, is void", () => {
    const bad = yoi.snapshot([oil, { taskid: 5, subject: "No status" }]);
    expect(listOf(yoi.create("A"), yoi.snapshot([oil], "user"), bad)).toEqual(["1 pending A"]);
  });

  test("a result corrects what its call's arguments did", () => {
    const result = (call, data) => ({ event: "tool_result", data: { id: call.data.id, ...data } });
    const [create, update] = [yoi.create("Refused"), yoi.update(1, "completed")];
    const refused = [create, result(create, { is_error: true }), update, result(update, { is_error: true })];
    expect(listOf(yoi.create("A"), refused, yoi.create("B"))).toEqual(["1 pending A", "2 pending B"]);
    const output = JSON.stringify({ task: oil, snapshot: { tasks: [oil] } });
    expect(listOf(create, result(create, { output }))).toEqual(["4 inprogress Oil"]);
  });

  test("the history sent on a reconnect starts the list again", () => {
    const asItem = (call) => ({ type: "tool_call", ...call.data });
    const reconnect = (...items) => ({ event: "history", data: { items } });
    const create = yoi.create("A");
    expect(listOf(create, reconnect(asItem(create)))).toEqual(["1 pending A"]);
    const compacted = reconnect(
      asItem(create),
      yoi.snapshot([oil]).data.item,
      asItem(yoi.update(4, "completed")),
    );
    expect(listOf(create, compacted)).toEqual(["4 completed Oil"]);
  });
});

describe("Claude Code", () => {
  test("a call applies with its result, which gives the id and may come in any order", () => {
    const [callA, resultA] = claude.create(7, "A");
    const [callB, resultB] = claude.tool(
      "TaskCreate",
      { subject: "B" },
      { text: "Task #8 created successfully" },
    );
    expect(listOf(callA, callB)).toEqual([]);
    expect(listOf(callA, callB, resultB, resultA)).toEqual(["8 pending B", "7 pending A"]);
  });

  test.each([{ isError: true }, { details: { success: false } }, { text: "Task not found" }])(
    "a call that failed with %j changes nothing",
    (failure) => {
      const update = claude.tool("TaskUpdate", { taskId: "1", status: "completed" }, failure);
      const todos = claude.tool("TodoWrite", { todos: [] }, failure);
      expect(listOf(claude.create(1, "A"), update, todos)).toEqual(["1 pending A"]);
    },
  );

  test.each([
    ["structured", { details: { task: { id: "5", subject: "Hooked" } } }],
    ["in words", { text: "Task #5 created successfully: Hooked" }],
  ])("a created task is as its result says, %s", (_form, result) => {
    expect(listOf(claude.tool("TaskCreate", { subject: "Asked" }, result))).toEqual(["5 pending Hooked"]);
    expect(listOf(claude.tool("TaskCreate", { title: "Mended" }, result))).toEqual(["5 pending Hooked"]);
  });

  test.each([
    [
      { details: { taskId: "2", updatedFields: ["status"], statusChange: { to: "in_progress" } } },
      "inprogress B",
    ],
    [{ details: { taskId: "2", updatedFields: [] } }, "pending B"],
    [{ text: "Updated task #2 subject, status" }, "completed Renamed"],
    [{ text: "Updated task #2 deleted" }, "deleted B"],
  ])("an update changes only what its result %j says", (result, expected) => {
    const update = claude.tool(
      "TaskUpdate",
      { taskId: "1", status: "completed", subject: "Renamed" },
      result,
    );
    expect(listOf(claude.create(1, "A"), claude.create(2, "B"), update)).toEqual([
      "1 pending A",
      `2 ${expected}`,
    ]);
  });

  test("the results of TodoWrite and TaskGet are taken over", () => {
    const newTodos = [{ content: "Hooked", status: "completed" }];
    const todos = claude.tool("TodoWrite", { todos: [] }, { details: { newTodos } });
    expect(listOf(todos)).toEqual(["1 completed Hooked"]);
    const task = { id: "1", subject: "Theirs", status: "completed", description: "By a side agent" };
    expect(tasksOf(claude.create(1, "A"), claude.tool("TaskGet", {}, { details: { task } }))).toEqual([task]);
  });

  test("tasks outlive a rewind, as they do in Claude Code", () => {
    const prompt = (uuid) => ({ ...claude.hears("Go on"), uuid, parentUuid: "same" });
    expect(listOf(prompt("a"), claude.create(1, "A"), prompt("b"))).toEqual(["1 pending A"]);
  });

  test.each([{ isSidechain: true }, { parent_tool_use_id: "t1" }])(
    "a side agent's %j lines don't count",
    (mark) => {
      const side = claude.todos("Side").map((entry) => ({ ...entry, ...mark }));
      const main = claude
        .create(1, "A")
        .map((entry) => ({ ...entry, isSidechain: false, parent_tool_use_id: null }));
      expect(listOf(main, side)).toEqual(["1 pending A"]);
      expect(side.flatMap(messagesOf)).toEqual([]);
    },
  );

  test("the list outlives compaction and an empty reminder", () => {
    const reminder = { type: "attachment", attachment: { type: "task_reminder", content: [] } };
    expect(
      listOf(claude.create(1, "A"), claude.compaction(), reminder, claude.update(1, "in_progress")),
    ).toEqual(["1 inprogress A"]);
  });

  test("a listing brings in changes made elsewhere, and keeps finished work", () => {
    const before = [
      claude.create(1, "A"),
      claude.create(2, "B"),
      claude.create(3, "C", "Kept"),
      claude.update(1, "completed"),
    ];
    const tasks = [
      { id: "3", subject: "C", status: "in_progress" },
      { id: "4", subject: "D", status: "pending" },
    ];
    const reminder = { type: "attachment", attachment: { type: "task_reminder", content: tasks } };
    for (const listing of [reminder, claude.tool("TaskList", {}, { details: { tasks } })]) {
      expect(listOf(...before, listing)).toEqual([
        "1 completed A",
        "2 deleted B",
        "3 inprogress C",
        "4 pending D",
      ]);
      expect(tasksOf(...before, listing)[2].description).toBe("Kept");
    }
  });

  test("an update finds its task wherever TodoWrite put it", () => {
    const history = [claude.create(1, "Build"), claude.todos("Test", "Build"), claude.update(1, "completed")];
    expect(listOf(...history)).toEqual(["2 pending Test", "1 completed Build"]);
    expect(listOf(...history, claude.create(2, "Ship")).sort()).toEqual([
      "1 completed Build",
      "2 pending Ship",
      "3 pending Test",
    ]);
    expect(listOf(...history, claude.create(5, "Test"))).toEqual(["1 completed Build", "5 pending Test"]);
  });
});

describe("Codex", () => {
  test("each accepted plan replaces the list, wrapped or bare", () => {
    const history = [
      ...codex.plan({ Old: "pending" }),
      ...codex.plan({ A: "completed", B: "in_progress" }),
      ...codex.plan({ Refused: "pending" }, "update_plan is not allowed in Plan mode"),
    ];
    expect(listOf(history, { type: "compacted", payload: {} })).toEqual(["1 completed A", "2 inprogress B"]);
    expect(listOf(history.map((entry) => entry.payload))).toEqual(["1 completed A", "2 inprogress B"]);
  });

  test("the end of an exec turn completes no step", () => {
    const items = [
      { text: "A", completed: true },
      { text: "B", completed: false },
    ];
    expect(listOf({ type: "item.completed", item: { type: "todo_list", items } })).toEqual([
      "1 completed A",
      "2 pending B",
    ]);
  });
});

describe("ACP", () => {
  const plan = (planId, steps) =>
    acp.update({
      sessionUpdate: "plan_update",
      plan: { type: "items", planId, entries: acp.entries(steps) },
    });

  test("each plan replaces the list", () => {
    expect(listOf(acp.plan({ Old: "pending" }), acp.plan({ A: "in_progress" }))).toEqual(["1 inprogress A"]);
  });

  test("a cancelled entry is deleted", () => {
    expect(listOf(acp.plan({ A: "cancelled", B: "pending" }))).toEqual(["1 deleted A", "2 pending B"]);
  });

  test("several plans are listed in turn until one is removed", () => {
    const history = [
      plan("p", { A: "pending" }),
      plan("q", { B: "_blocked" }),
      plan("p", { A: "completed" }),
    ];
    expect(listOf(history)).toEqual(["1 completed A", "2 pending B"]);
    expect(listOf(history, acp.update({ sessionUpdate: "plan_removed", planId: "p" }))).toEqual([
      "1 pending B",
    ]);
  });
});

test.each([
  ["claude-code", claude.says("Hello")],
  ["codex", { type: "item.completed", item: { type: "agent_message", text: "Hello" } }],
  ["yoi", { event: "text_done", data: { text: "Hello" } }],
  ["acp", acp.update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: "Hello" } })],
])("%s is recognised, and what its agent says is read", (format, entry) => {
  expect(reduceHistory(EMPTY_TASK_STATE, [{ level: "info" }, entry]).format).toBe(format);
  expect(messagesOf(entry)).toMatchObject([{ role: "agent", text: "Hello" }]);
});

test("other JSON logs are in no known format", () => {
  const entries = [
    { event: "click" },
    { type: "user", name: "Owner" },
    { jsonrpc: "2.0", method: "tools/list" },
  ];
  expect(reduceHistory(EMPTY_TASK_STATE, entries).format).toBeNull();
});
