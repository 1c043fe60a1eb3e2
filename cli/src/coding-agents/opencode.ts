import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { removeAt, setAt, valueAt } from "../connect/json-settings.ts";
import { builtFile, type Launch, type ServerTable, serverEntry } from "../connect/launch.ts";
import { savedValue } from "../connect/saved-value.ts";
import type { Entry } from "../connect/setting.ts";
import { isRecord } from "../input.ts";
import { carriedIn } from "./carried-conversation.ts";
import type { CodingAgent } from "./coding-agent.ts";
import { permissionSettings } from "./opencode-permissions.ts";
import { opencodeTranscripts } from "./opencode-transcripts.ts";

const { XDG_CONFIG_HOME, OPENCODE_CONFIG_DIR } = process.env;
const globalFolder = path.join(XDG_CONFIG_HOME || path.join(homedir(), ".config"), "opencode");
const folder = OPENCODE_CONFIG_DIR ? path.resolve(OPENCODE_CONFIG_DIR) : globalFolder;

const SERVER_PATH = ["mcp", "askthread"];
/** Longer than any wait, even where the user has shortened `experimental.mcp_timeout`. */
const TIMEOUT_MS = 60_000;

/** In the order that OpenCode merges them. */
const configsIn = (place: string) =>
  ["opencode.json", "opencode.jsonc"].map((name) => path.join(place, name));

function configFile(): string {
  const existing = configsIn(folder).filter((file) => existsSync(file));
  const connected = existing.find((file) => savedValue(file, SERVER_PATH));
  return connected ?? existing.at(-1) ?? path.join(folder, "opencode.json");
}

/** OpenCode has a command and its arguments in one list, and says `environment`. */
const SERVERS: ServerTable = {
  read(text) {
    const server = valueAt(text, SERVER_PATH);
    if (!isRecord(server) || !Array.isArray(server.command)) return server;
    const { environment, ...rest } = server;
    const [command, ...args] = server.command;
    return { ...rest, command, args, ...(environment ? { env: environment } : {}) };
  },
  write(text, server) {
    if (!server) return removeAt(text, SERVER_PATH);
    const { command, args, env, ...rest } = server as Launch;
    return setAt(text, SERVER_PATH, { ...rest, command: [command, ...args], environment: env });
  },
};

const plugin = (): Entry => ({
  file: path.join(folder, "plugins", "askthread.js"),
  title: "plugin",
  add: () => `// Written by askthread connect.
export { default } from ${JSON.stringify(pathToFileURL(builtFile("opencode-plugin.js")).href)};
`,
  remove: () => "",
  savedCommand: (text) =>
    /"(file:.+)"/
      .exec(text)
      ?.slice(1)
      .map((url) => fileURLToPath(url)),
});

export default {
  title: "OpenCode",
  skillsFolder: path.join(folder, "skills"),
  transcripts: opencodeTranscripts,

  settings({ launch, tools, otherTools }) {
    const file = configFile();
    const merged = [path.join(globalFolder, "config.json"), ...configsIn(globalFolder), ...configsIn(folder)];
    return [
      // OpenCode would write this itself, and `--undo` could then not leave the file as it was.
      { file, path: ["$schema"], value: "https://opencode.ai/config.json" },
      serverEntry(file, SERVERS, launch, { type: "local", timeout: TIMEOUT_MS }),
      ...permissionSettings(file, merged, { tools, otherTools }),
      plugin(),
    ];
  },

  conversationOf: ({ clientName, meta }) => (clientName === "opencode" ? carriedIn(meta) : undefined),

  resume: (id, flags) => ({ command: "opencode", args: ["run", "--session", id, ...flags] }),
} satisfies CodingAgent;
