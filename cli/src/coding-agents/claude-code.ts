import { homedir } from "node:os";
import path from "node:path";
import { jsonServer } from "../connect/json-settings.ts";
import { permissionHookEntry } from "../hooks/hook-settings.ts";
import type { CodingAgent } from "./coding-agent.ts";

const { CLAUDE_CONFIG_DIR } = process.env;
const folder = CLAUDE_CONFIG_DIR || path.join(homedir(), ".claude");
const serversFile = path.join(CLAUDE_CONFIG_DIR || homedir(), ".claude.json");
const settingsFile = path.join(folder, "settings.json");

export default {
  title: "Claude Code",
  skillsFolder: path.join(folder, "skills"),

  hook: (options) => [permissionHookEntry(settingsFile, options)],

  settings: ({ launch, tools }) => [
    jsonServer(serversFile, launch),
    ...tools.map((tool) => ({
      file: settingsFile,
      path: ["permissions", "allow"],
      value: `mcp__askthread__${tool}`,
      inList: true,
    })),
    { file: settingsFile, path: ["env", "CLAUDE_CODE_ENABLE_TODO_TOOLS"], value: "1" },
  ],
} satisfies CodingAgent;
