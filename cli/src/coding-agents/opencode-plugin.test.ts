import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { EMPTY_TASK_STATE, reduceHistory } from "@askthread/task-history";
import { opencode } from "@askthread/task-history/testing";
import { afterAll, expect, test, vi } from "vitest";

const dataHome = fs.mkdtempSync(path.join(tmpdir(), "askthread-opencode-"));
afterAll(() => fs.rmSync(dataHome, { recursive: true }));
vi.stubEnv("XDG_DATA_HOME", dataHome);
const { default: plugin } = await import("./opencode-plugin.ts");
const { opencodeTranscripts } = await import("./opencode-transcripts.ts");

const { messages } = opencode.exported({
  first: [opencode.todoPart({ Build: "pending" })],
  second: [opencode.todoPart({ Build: "completed" })],
});

/** Stands in for OpenCode, with one conversation and its subagent. */
async function started(id, directory) {
  const info = { id, directory, title: "Ship it" };
  const child = { ...info, id: `${id}_child`, parentID: id };
  const get = async ({ path }) => ({ data: path.id === id ? info : child });
  const hooks = await plugin({ client: { session: { get, messages: async () => ({ data: messages }) } } });
  return { info, child, hooks, tell: (type, properties) => hooks.event({ event: { type, properties } }) };
}

async function statusesOf(id) {
  let state = EMPTY_TASK_STATE;
  for await (const event of (await opencodeTranscripts.find({ id })).readNew())
    state = reduceHistory(state, event.entries ?? []);
  return state.tasks.map(({ status }) => status);
}

test("a conversation's list starts from its messages, and follows an undo, a redo and a new call", async () => {
  const { info, tell } = await started("ses_undo", "/undo");
  await tell("session.updated", { info });
  expect(await statusesOf(info.id)).toEqual(["completed"]);
  await tell("session.updated", { info: { ...info, revert: { messageID: "second" } } });
  expect(await statusesOf(info.id)).toEqual(["pending"]);

  // The call is newer than the messages that the redo is still fetching.
  const redo = tell("session.updated", { info });
  await tell("todo.updated", { sessionID: info.id, todos: [{ content: "Test", status: "in_progress" }] });
  await redo;
  expect(await statusesOf(info.id)).toEqual(["inprogress"]);
});

test("a folder's conversations are listed by their latest title, without subagents or deleted ones", async () => {
  const { info, child, tell } = await started("ses_listed", "/shop");
  for (const each of [info, child, { ...info, title: "Renamed" }])
    await tell("session.updated", { info: each });
  expect(await opencodeTranscripts.recent("/shop", 20)).toMatchObject([{ firstPrompt: "Renamed" }]);
  expect(await opencodeTranscripts.recent("/shop/api", 20)).toEqual([]);

  await tell("session.deleted", { info });
  expect(await opencodeTranscripts.recent("/shop", 20)).toEqual([]);
});

test("a subagent's call names the conversation that started it, and other tools get nothing", async () => {
  const { child, hooks } = await started("ses_root", "/root");
  const [ours, other] = [{ args: {} }, { args: {} }];
  await hooks["tool.execute.before"]({ tool: "askthread_get_card", sessionID: child.id }, ours);
  await hooks["tool.execute.before"]({ tool: "bash", sessionID: child.id }, other);
  expect(ours.args).toEqual({ _meta: { "askthread/conversation": { id: "ses_root", folder: "/root" } } });
  expect(other.args).toEqual({});
});
