// Runs inside OpenCode, which takes every export of this file for a plugin.
import { carrying } from "./carried-conversation.ts";

type Session = { id: string; directory: string; parentID?: string };
type Client = { session: { get(call: { path: { id: string } }): Promise<{ data?: Session }> } };

export default async function askthread({ client }: { client: Client }): Promise<object> {
  /** A subagent's question belongs to the conversation that started it. */
  async function rootOf(id: string): Promise<Session | undefined> {
    const { data } = await client.session.get({ path: { id } });
    return data?.parentID ? rootOf(data.parentID) : data;
  }

  return {
    async "tool.execute.before"(call: { tool: string; sessionID: string }, { args }: { args: object }) {
      const root = call.tool.startsWith("askthread_") && (await rootOf(call.sessionID));
      if (root) Object.assign(args, carrying({ id: root.id, folder: root.directory }));
    },
  };
}
