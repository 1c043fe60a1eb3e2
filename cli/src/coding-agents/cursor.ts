import { homedir } from "node:os";
import path from "node:path";
import { jsonServer } from "../connect/json-settings.ts";
import type { CodingAgent } from "./coding-agent.ts";

const folder = path.join(homedir(), ".cursor");

export default {
  title: "Cursor",
  skillsFolder: path.join(folder, "skills"),
  settings: ({ launch }) => [jsonServer(path.join(folder, "mcp.json"), launch)],
} satisfies CodingAgent;
