import { execa } from "execa";
import { expect, test } from "vitest";
import { claude, toLines } from "../../packages/task-history/src/testing.ts";
import { CLI } from "../support/askthread.ts";
import { scratch } from "./scratch.ts";

const tasks = (args, input?) => execa(process.execPath, [CLI, "tasks", ...args], { input, reject: false });
const history = [...claude.create(1, "Build", "With \u001B[2J flags"), ...claude.update(1, "in_progress")];

test("a file's list is printed, with escape sequences as text", async () => {
  const { stdout } = await tasks([scratch().write("history.jsonl", history)]);
  expect(stdout.split("\n")).toEqual([
    "◐ 1  in progress  Build",
    "                  With ‹U+001B›[2J flags",
    "",
    "1 in progress · 0 pending · 0 completed · 0 deleted",
  ]);
});

test("standard input gives the four fields as JSON", async () => {
  const { stdout } = await tasks(["-", "--json"], toLines(history));
  expect(JSON.parse(stdout)).toEqual([
    { id: "1", status: "inprogress", subject: "Build", description: "With \u001B[2J flags" },
  ]);
  expect((await tasks(["-", "--json"], "\n")).stdout).toBe("[]");
});

test("what can't be read is refused with its cause", async () => {
  const { home, write } = scratch();
  const causes = {
    [write("notes.txt", 'Dear diary\n{"level":"info"}\n')]: "notes.txt is in no known format",
    [`${home}/missing.jsonl`]: "There is no file",
    [home]: "is a folder",
  };
  for (const [file, cause] of Object.entries(causes)) {
    expect(await tasks([file, "--json"])).toMatchObject({
      exitCode: 3,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
});
