import { AskthreadError } from "@askthread/client";
import { agentClient } from "../connection.ts";
import { editable, readSettings } from "./file-edits.ts";
import { isReference } from "./launch.ts";
import { isEntry, type Setting } from "./setting.ts";

const REACH_WITHIN_SECONDS = 10;

/** Tries the server as the saved MCP server will, whose variables may be from an earlier `connect`. */
export async function reachInWords(dataDir: string, settings: Setting[]): Promise<string> {
  for (const { file, savedEnv } of settings.filter(isEntry)) {
    const saved = savedEnv?.(editable(readSettings(file))) ?? {};
    for (const name of ["ASKTHREAD_URL", "ASKTHREAD_API_KEY"])
      if (saved[name] && !isReference(saved[name])) process.env[name] = saved[name];
  }
  const signal = AbortSignal.timeout(REACH_WITHIN_SECONDS * 1000);
  try {
    const { name } = await agentClient({ dataDir }, { retries: 0 }).agents.me({ signal });
    return `Reached the server, as the agent "${name}".`;
  } catch (error) {
    const why = signal.aborted
      ? `It didn't answer within ${REACH_WITHIN_SECONDS} s.`
      : (error as Error).message;
    const wasRefused = error instanceof AskthreadError && !error.temporary;
    return `${wasRefused ? "The server refused" : "Didn't reach the server"}, so nothing can be asked yet. ${why}`;
  }
}
