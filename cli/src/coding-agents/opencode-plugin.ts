// Runs inside OpenCode, which takes every export of this file for a plugin.
import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { todosOfConversation } from "@askthread/task-history";
import { carrying } from "./carried-conversation.ts";
import { JOURNALS, journalOf } from "./opencode-journal.ts";

type Session = { id: string; directory: string; title: string; parentID?: string; revert?: object };
type Call<Data> = (call: { path: { id: string } }) => Promise<{ data?: Data }>;
type Client = { session: { get: Call<Session>; messages: Call<unknown[]> } };
type Event =
  | { type: "session.updated" | "session.deleted"; properties: { info: Session } }
  | { type: "todo.updated"; properties: { sessionID: string; todos: unknown[] } };

/** What this process last wrote of a conversation. `lists` counts the task lists. */
type Written = { title?: string; revert?: string; lists: number };

/** At once, since `opencode run` doesn't wait for its plugins before it exits. */
function write(sessionID: string, type: string, fields: object): void {
  mkdirSync(JOURNALS, { recursive: true, mode: 0o700 });
  appendFileSync(journalOf(sessionID), `${JSON.stringify({ type, sessionID, ...fields })}\n`);
}

export default async function askthread({ client }: { client: Client }): Promise<object> {
  const conversations = new Map<string, Written>();

  /** A subagent's question belongs to the conversation that started it. */
  async function rootOf(id: string): Promise<Session | undefined> {
    const { data } = await client.session.get({ path: { id } });
    return data?.parentID ? rootOf(data.parentID) : data;
  }

  async function noteSession(info: Session): Promise<void> {
    const { id, directory, title } = info;
    const before = conversations.get(id) ?? { lists: 0 };
    const revert = JSON.stringify(info.revert ?? null);
    const { title: titleBefore, revert: revertBefore } = before;
    const written = Object.assign(before, { title, revert });
    conversations.set(id, written);
    if (title !== titleBefore) write(id, "session.updated", { info: { directory, title } });
    if (revert === revertBefore) return;

    // It was undone or redone, or it is new here: perhaps a fork, or older than this plugin.
    const list = ++written.lists;
    const { data: messages } = await client.session.messages({ path: { id } });
    if (messages && list === written.lists)
      write(id, "todo.updated", { todos: todosOfConversation({ info, messages }) });
  }

  async function note({ type, properties }: Event): Promise<void> {
    if (type === "session.updated" && !properties.info.parentID) await noteSession(properties.info);
    if (type === "session.deleted") {
      conversations.delete(properties.info.id);
      rmSync(journalOf(properties.info.id), { force: true });
    }
    const written = type === "todo.updated" && conversations.get(properties.sessionID);
    if (written) {
      written.lists++;
      write(properties.sessionID, type, { todos: properties.todos });
    }
  }

  return {
    // A full disk must cost a task list at most, and never the conversation.
    event: ({ event }: { event: Event }) => note(event).catch(() => {}),

    async "tool.execute.before"(call: { tool: string; sessionID: string }, { args }: { args: object }) {
      const root = call.tool.startsWith("askthread_") && (await rootOf(call.sessionID));
      if (root) Object.assign(args, carrying({ id: root.id, folder: root.directory }));
    },
  };
}
