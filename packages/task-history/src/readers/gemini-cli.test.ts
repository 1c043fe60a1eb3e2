import { expect, test } from "vitest";
import { EMPTY_TASK_STATE, messagesOf, reduceHistory } from "../index.ts";
import { gemini } from "../testing.ts";

const stateAfter = (...entries) => reduceHistory(EMPTY_TASK_STATE, entries.flat());
const listAfter = (...entries) =>
  stateAfter(...entries).tasks.map(({ id, subject, status }) => `${id} ${subject} ${status}`);

const BUILD = "epic: Build (all) (bbbbbb)";
const TEST = "  task: Test (aaaaaa)";
const create = (id, shown, description = "") =>
  gemini.call("tracker_create_task", { title: "Unused", description }, `Created task ${id}: x`, shown);
const update = (id, shown, status?) =>
  gemini.call("tracker_update_task", { id }, `Updated task ${id}. Status: x`, shown, status);
const planned = gemini.calls([
  create("bbbbbb", { [TEST]: "pending", [BUILD]: "pending" }, "With the cache off"),
  create("aaaaaa", { [TEST]: "pending" }),
]);
const built = gemini.calls([update("bbbbbb", { [TEST]: "blocked", [BUILD]: "completed" })]);

test("the tracker's tasks are as its results show them, in the order that they were made", () => {
  expect(stateAfter(planned, built)).toMatchObject({
    format: "gemini-cli",
    tasks: [
      { id: "bbbbbb", subject: "Build (all)", description: "With the cache off", status: "completed" },
      { id: "aaaaaa", subject: "Test", description: "", status: "pending" },
    ],
  });
});

test("of calls that ran side by side, each has the last word on its own task", () => {
  const together = gemini.calls([
    update("bbbbbb", { [TEST]: "pending", [BUILD]: "completed" }),
    update("aaaaaa", { [TEST]: "in_progress", [BUILD]: "pending" }),
  ]);
  expect(listAfter(planned, together)).toEqual(["bbbbbb Build (all) completed", "aaaaaa Test inprogress"]);
});

test("an open task that the tracker has lost, as it does on a resume, is deleted", () => {
  const afresh = gemini.calls([create("cccccc", { "task: Ship (cccccc)": "pending" })]);
  expect(listAfter(planned, built, afresh)).toEqual([
    "bbbbbb Build (all) completed",
    "aaaaaa Test deleted",
    "cccccc Ship pending",
  ]);
});

test("a failed call, a compaction and an older message written again change nothing", () => {
  const failed = gemini.calls([update("bbbbbb", { [BUILD]: "pending" }, "error")]);
  const compaction = { $patch: { removeIds: [planned[0].id, built[0].id] } };
  expect(listAfter(planned, built, failed, compaction, planned)).toEqual(listAfter(planned, built));
});

test("a rewind goes back to the tasks before its message, and one to no known message goes to the start", () => {
  const history = [gemini.hears("Plan", "first"), planned, gemini.hears("Go on", "second"), built];
  const rewound = [...history, { $rewindTo: "second" }];
  expect(stateAfter(...rewound).tasks).toEqual(stateAfter(planned).tasks);
  expect(listAfter(...history, { $rewindTo: built[0].id })).toEqual(listAfter(planned));
  expect(listAfter(...history, gemini.hears("Thanks", "third"), { $rewindTo: "third" })).toEqual(
    listAfter(...history),
  );
  expect(listAfter(...rewound, built)).toEqual(listAfter(...history));
  expect(listAfter(...rewound, built, { $rewindTo: "first" })).toEqual([]);
  expect(listAfter(...history, { $rewindTo: "unknown" })).toEqual([]);
});

test("write_todos sets the whole list, stored or streamed, unless it is refused", () => {
  const steps = { Build: "in_progress", Port: "cancelled" };
  const expected = ["1 Build inprogress", "2 Port deleted"];
  expect(listAfter(gemini.calls([gemini.call("write_todos", { todos: [] }, "Done", steps)]))).toEqual(
    expected,
  );
  expect(listAfter(gemini.streamedTodos(steps), gemini.streamedTodos({}, "error"))).toEqual(expected);
});

test("a message that is written three times is shown once", () => {
  expect([gemini.hears("Go on"), ...built].flatMap(messagesOf)).toEqual([
    { role: "user", text: "Go on" },
    { role: "call", text: "tracker_update_task bbbbbb" },
    { role: "result", text: "Updated task bbbbbb. Status: x" },
  ]);
});
