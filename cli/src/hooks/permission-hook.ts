// The process that a coding agent starts for a permission prompt. An agent may kill it outright, and its card
// must go even then, so a detached process does the asking. This one only passes on what that finds.
import { fork } from "node:child_process";
import { builtFile } from "../connect/launch.ts";
import { notify, print } from "../output.ts";
import { asciiJson } from "./ascii-json.ts";
import type { Decision } from "./prompt.ts";

/** Without a decision, the agent asks in its own way. */
export type Report = { decision?: Decision; problem?: string };

const CHECK_READER_EVERY_MS = 1000;

export async function permissionHook(): Promise<void> {
  const args = [...process.argv.slice(2), "--asked-at", `${Math.floor(performance.timeOrigin)}`];
  const asker = fork(builtFile("cli.js"), args, {
    detached: true,
    stdio: ["inherit", "ignore", "ignore", "ipc"],
  });
  const { decision, problem } = await new Promise<Report>((resolve) => {
    asker.once("message", resolve).once("disconnect", () => resolve({}));
    asker.on("error", ({ message }) => resolve({ problem: message }));
    // Only a write shows that the agent has gone, whatever shell stands in between. Agents skip blank lines.
    setInterval(() => print("").catch(() => resolve({})), CHECK_READER_EVERY_MS).unref();
  });
  if (asker.connected) asker.disconnect();
  asker.unref();

  if (problem) notify(`askthread: ${problem}`);
  if (decision)
    await print(asciiJson({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision } }));
}
