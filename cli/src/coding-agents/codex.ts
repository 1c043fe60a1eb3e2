import { homedir } from "node:os";
import path from "node:path";
import { tomlServer } from "../connect/toml-settings.ts";
import type { CodingAgent } from "./coding-agent.ts";

const folder = process.env.CODEX_HOME || path.join(homedir(), ".codex");
const configFile = path.join(folder, "config.toml");

export default {
  title: "Codex",
  skillsFolder: path.join(homedir(), ".agents", "skills"),

  // It needs no list of allowed tools: it goes by their annotations.
  settings: ({ launch }) => [
    { file: configFile, path: ["tools", "update_plan", "enabled"], value: true },
    tomlServer(configFile, launch),
  ],
} satisfies CodingAgent;
