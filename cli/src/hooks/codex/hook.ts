import { userInfo } from "node:os";
import path from "node:path";
import type { CodingAgent } from "../../coding-agents/coding-agent.ts";
import { editable, readSettings } from "../../connect/file-edits.ts";
import { builtFile, type Launch } from "../../connect/launch.ts";
import type { Entry } from "../../connect/setting.ts";
import { readToml } from "../../connect/toml-settings.ts";
import { approval, questionFor } from "../approval.ts";
import { type HookPlace, hookEntry, hookLaunch } from "../hook-settings.ts";
import { type Shell, shellLine } from "../shell-line.ts";
import { trustEntry } from "./trust.ts";

type Config = { mcp_servers?: { askthread?: { env?: Record<string, string>; env_vars?: string[] } } };

const PLAN_HOOK_SECONDS = 30;

/** Codex gives a hook's line to the account's shell, if it knows that one, and else to a POSIX shell. */
function codexShell(): Shell {
  try {
    return process.platform === "win32" || /\bpwsh$/.test(userInfo().shell ?? "") ? "powershell" : "posix";
  } catch {
    // In a container, the user may have no account.
    return "posix";
  }
}

/** Codex passes on only the variables that the entry lists. */
function serverEnvironment(configFile: string): NodeJS.ProcessEnv {
  const config: Config = readToml(editable(readSettings(configFile)));
  const { env, env_vars: passedOn = [] } = config.mcp_servers?.askthread ?? {};
  return { ...Object.fromEntries(passedOn.map((name) => [name, process.env[name]])), ...env };
}

/** With Codex's trust in it. Fields of the user's own don't stay, since the digest would have to cover them. */
function trustedHook(
  configFile: string,
  place: Pick<HookPlace, "event" | "matcher">,
  { command, args, timeout }: Launch & { timeout: number },
): Entry[] {
  const file = path.join(path.dirname(configFile), "hooks.json");
  const line = shellLine([command, ...args], codexShell());
  const entry = hookEntry({ file, ...place }, { type: "command", command: line, timeout });
  return [entry, trustEntry(configFile, entry)];
}

export const codexHook = (configFile: string): Pick<CodingAgent, "hook" | "relay" | "prompts"> => ({
  hook: (options) => trustedHook(configFile, { event: "PermissionRequest" }, hookLaunch("codex", options)),
  relay: () =>
    trustedHook(
      configFile,
      { event: "PostToolUse", matcher: "^update_plan$" },
      { command: process.execPath, args: [builtFile("codex-plan-hook.js")], timeout: PLAN_HOOK_SECONDS },
    ),
  prompts: {
    serverEnvironment: () => serverEnvironment(configFile),
    promptFor: (request) => approval(questionFor(request)),
  },
});
