import { homedir } from "node:os";
import path from "node:path";
import { jsonServer } from "../connect/json-settings.ts";
import { builtFile } from "../connect/launch.ts";
import { savedValue } from "../connect/saved-value.ts";
import type { Entry, Preference } from "../connect/setting.ts";
import { hookEntry } from "../hooks/hook-settings.ts";
import { shellLine } from "../hooks/shell-line.ts";
import { carriedIn } from "./carried-conversation.ts";
import type { CodingAgent } from "./coding-agent.ts";
import { geminiCliTranscripts } from "./gemini-cli-transcripts.ts";

const home = process.env.GEMINI_CLI_HOME || homedir();
const folder = path.join(home, ".gemini");
const settingsFile = path.join(folder, "settings.json");
const policyFile = path.join(folder, "policies", "askthread.toml");

// A server's `trust` would allow every tool. The lowest priority lets the user's own rules win.
const policy = (tools: string[]): Entry => ({
  file: policyFile,
  title: "policy",
  add: () => `# Written by askthread connect. A rule of your own with a higher priority overrides these.

[[rule]]
mcpName = "askthread"
toolName = ${JSON.stringify(tools, null, 2)}
decision = "allow"
priority = 0

[[rule]]
toolName = "write_todos"
decision = "allow"
priority = 0

[[rule]]
toolName = "activate_skill"
argsPattern = '\\x00"name":"askthread"'
decision = "allow"
priority = 0
`,
  remove: () => "",
});

/** Where `policyPaths` lists any, Gemini CLI no longer reads its own folder of policies. */
function policyPath(): Preference[] {
  const paths = savedValue(settingsFile, ["policyPaths"]);
  const isInUse = Array.isArray(paths) && paths.length > 0;
  return isInUse ? [{ file: settingsFile, path: ["policyPaths"], value: policyFile, inList: true }] : [];
}

function conversationHook(): Entry {
  const shell = process.platform === "win32" ? "powershell" : "posix";
  const command = shellLine([process.execPath, builtFile("gemini-cli-hook.js")], shell);
  return hookEntry(
    { file: settingsFile, event: "BeforeTool", matcher: "^mcp_askthread_", keepsOtherFields: true },
    { name: "askthread-conversation", type: "command", command },
  );
}

export default {
  title: "Gemini CLI",
  // Codex's too. Gemini CLI reads both this and its own folder, and warns of a skill that is in both.
  skillsFolder: path.join(home, ".agents", "skills"),
  transcripts: geminiCliTranscripts(folder),

  settings: ({ launch, tools }) => [
    jsonServer(settingsFile, launch, {}),
    conversationHook(),
    policy(tools),
    ...policyPath(),
    // Only Gemini 2 models get `write_todos`. The tracker's tools are for every model.
    { file: settingsFile, path: ["experimental", "taskTracker"], value: true },
  ],

  conversationOf: ({ clientName, meta }) =>
    clientName === "gemini-cli-mcp-client" ? carriedIn(meta) : undefined,

  resume: (id, flags) => ({ command: "gemini", args: ["--resume", id, ...flags] }),
} satisfies CodingAgent;
