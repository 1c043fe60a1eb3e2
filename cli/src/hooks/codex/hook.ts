import { userInfo } from "node:os";
import path from "node:path";
import type { CodingAgent } from "../../coding-agents/coding-agent.ts";
import { editable, readSettings } from "../../connect/file-edits.ts";
import { readToml } from "../../connect/toml-settings.ts";
import { approval, questionFor } from "../approval.ts";
import { hookEntry, hookLaunch } from "../hook-settings.ts";
import { type Shell, shellLine } from "../shell-line.ts";
import { trustEntry } from "./trust.ts";

type Config = { mcp_servers?: { askthread?: { env?: Record<string, string>; env_vars?: string[] } } };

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

export const codexHook = (configFile: string): Pick<CodingAgent, "hook" | "prompts"> => ({
  hook(options) {
    const { command, args, timeout } = hookLaunch("codex", options);
    const line = shellLine([command, ...args], codexShell());
    const hooksFile = path.join(path.dirname(configFile), "hooks.json");
    const entry = hookEntry(hooksFile, { type: "command", command: line, timeout });
    return [entry, trustEntry(configFile, entry)];
  },
  prompts: {
    serverEnvironment: () => serverEnvironment(configFile),
    promptFor: (request) => approval(questionFor(request)),
  },
});
