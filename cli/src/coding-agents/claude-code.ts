import { homedir } from "node:os";
import path from "node:path";
import { jsonServer } from "../connect/json-settings.ts";
import { builtFile } from "../connect/launch.ts";
import { claudeCodeTranscripts } from "../history/transcripts/claude-code-transcripts.ts";
import { claudeCodeHook } from "../hooks/claude-code/hook.ts";
import { hookEntry } from "../hooks/hook-settings.ts";
import { runningSessions } from "./claude-code-sessions.ts";
import type { CodingAgent } from "./coding-agent.ts";

const { CLAUDE_CONFIG_DIR } = process.env;
const folder = CLAUDE_CONFIG_DIR || path.join(homedir(), ".claude");
const serversFile = path.join(CLAUDE_CONFIG_DIR || homedir(), ".claude.json");
const settingsFile = path.join(folder, "settings.json");

export default {
  title: "Claude Code",
  skillsFolder: path.join(folder, "skills"),
  transcripts: claudeCodeTranscripts(folder),

  ...claudeCodeHook({ folder, serversFile, settingsFile }),

  settings: ({ launch, tools, otherTools }) => [
    // Without `alwaysLoad`, the first turn starts before a slow server has, and the model hears of no tools.
    jsonServer(serversFile, launch, { type: "stdio", alwaysLoad: true }),
    ...tools.map((tool) => ({
      file: settingsFile,
      path: ["permissions", "allow"],
      value: `mcp__askthread__${tool}`,
      inList: true,
    })),
    hookEntry(
      {
        file: settingsFile,
        event: "PreToolUse",
        matcher: `^mcp__askthread__(${otherTools.join("|")})$`,
        keepsOtherFields: true,
      },
      { type: "command", command: process.execPath, args: [builtFile("claude-code-auto-hook.js")] },
    ),
    { file: settingsFile, path: ["env", "CLAUDE_CODE_ENABLE_TODO_TOOLS"], value: "1" },
  ],

  // CLAUDE_CODE_SESSION_ID won't do: it is set before `--continue` picks a conversation, and outlives `/clear`.
  async conversationOf({ clientName, env: { CLAUDE_CODE_MESSAGING_SOCKET: socket } }) {
    if (clientName !== "claude-code") return undefined;
    const sessions = await runningSessions(folder);
    const session =
      sessions.find(({ pid }) => pid === process.ppid) ??
      // Something such as `npx` may stand in between.
      sessions.find(({ messagingSocketPath }) => socket && messagingSocketPath === socket);
    return session && { id: session.sessionId, folder: session.cwd };
  },

  isOpen: async (id) => (await runningSessions(folder)).some(({ sessionId }) => sessionId === id),

  resume: (id, flags) => ({ command: "claude", args: ["--print", "--resume", id, ...flags] }),
} satisfies CodingAgent;
