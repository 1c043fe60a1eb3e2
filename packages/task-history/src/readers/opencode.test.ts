import { expect, test } from "vitest";
import { EMPTY_TASK_STATE, EntryParser, reduceHistory } from "../index.ts";
import { opencode } from "../testing.ts";

const listAfter = (...entries) =>
  reduceHistory(EMPTY_TASK_STATE, entries).tasks.map(({ subject, status }) => `${subject} ${status}`);

test("the list is the result of the last todowrite that succeeded", () => {
  const steps = { Build: "completed", Test: "in_progress", Port: "cancelled", Ship: "waiting" };
  const parts = [opencode.todoPart(steps), opencode.todoPart({}, "error")];
  expect(listAfter(...parts.map(opencode.streamed))).toEqual([
    "Build completed",
    "Test inprogress",
    "Port deleted",
    "Ship pending",
  ]);
});

const messages = {
  first: [opencode.todoPart({ Build: "pending" })],
  second: [
    opencode.todoPart({ Build: "in_progress" }),
    opencode.todoPart({ Build: "completed" }, "completed", "last"),
  ],
};

test.each([
  [undefined, ["Build completed"]],
  [{ messageID: "second", partID: "last" }, ["Build inprogress"]],
  [{ messageID: "second" }, ["Build pending"]],
  [{ messageID: "first" }, []],
])("an export that is undone to %j has the list %j", (revert, expected) => {
  expect(listAfter(opencode.exported(messages, revert))).toEqual(expected);
});

test("an indented export is one entry however it is cut, and a stray brace swallows no line", () => {
  const exported = opencode.exported(messages);
  const text = `Exporting\n{\n{"a":1}\n${JSON.stringify(exported, null, 2).replaceAll("\n", "\r\n")}`;
  const parser = new EntryParser();
  const entries = [...text].flatMap((character) => [...parser.push(character), ...parser.flush()]);
  expect(entries).toEqual([{ a: 1 }, exported]);
});
