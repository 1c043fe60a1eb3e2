import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { ConversationOf } from "@askthread/mcp-server";
import { launchOf } from "../../connect/launch.ts";
import { resolveDataDir } from "../../data-dir.ts";
import { notify } from "../../output.ts";
import { RELAY_COMMAND } from "./names.ts";

/**
 * Starts the relay for an MCP server, and returns a `conversationOf` that tells it of each conversation.
 * It is a process of its own, since an agent kills its MCP servers while it is still saving its last
 * task calls. That also keeps a long transcript or a fault away from the tool calls.
 */
export function startRelay(
  agent: string,
  flags: { dataDir?: string },
  conversationOf: ConversationOf,
): ConversationOf {
  const { command, args } = launchOf(RELAY_COMMAND, agent, "--data-dir", resolveDataDir(flags.dataDir));
  const relay = spawn(command, args, {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "pipe"],
  });
  relay.on("error", (error) => notify(`Task lists aren't relayed: ${error.message}`));
  relay.unref();
  // The pipes are missing if the process couldn't be started.
  for (const pipe of [relay.stdin, relay.stderr]) (pipe as Socket | null)?.on("error", () => {}).unref();
  // Were it to inherit stderr, the agent would wait for it to end.
  relay.stderr?.pipe(process.stderr);

  let told: string | undefined;
  return async (caller) => {
    const job = await conversationOf(caller);
    if (job?.program === agent && job.id !== told) {
      told = job.id;
      relay.stdin?.write(`${job.id}\n`);
    }
    return job;
  };
}
