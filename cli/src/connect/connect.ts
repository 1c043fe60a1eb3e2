import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { resolveDataDir } from "../data-dir.ts";
import { notify, print } from "../output.ts";
import {
  applyChange,
  type FileChange,
  type FileEdit,
  isLink,
  planChanges,
  removeIfEmpty,
} from "./file-edits.ts";
import { withHook, withJsonServer } from "./json-settings.ts";
import { builtFile, type Launch, launchOf } from "./launch.ts";
import { type CodingAgent, HOOK_COMMAND, HOOK_TIMEOUT_SECONDS } from "./names.ts";
import { withTomlServer } from "./toml-settings.ts";

type ConnectFlags = {
  dataDir?: string;
  hook?: boolean;
  hookTimeout?: number;
  undo?: boolean;
  dryRun?: boolean;
};

type Settings = {
  name: string;
  serversFile: string;
  withServer(text: string, launch: Launch | undefined): string;
  skillsFolder: string;
  hooksFile?: string;
};

function settingsOf(agent: CodingAgent): Settings {
  const home = homedir();
  const { CLAUDE_CONFIG_DIR, CODEX_HOME } = process.env;
  const claudeFolder = CLAUDE_CONFIG_DIR || path.join(home, ".claude");
  const all: Record<CodingAgent, Settings> = {
    "claude-code": {
      name: "Claude Code",
      serversFile: path.join(CLAUDE_CONFIG_DIR || home, ".claude.json"),
      withServer: withJsonServer,
      skillsFolder: path.join(claudeFolder, "skills"),
      hooksFile: path.join(claudeFolder, "settings.json"),
    },
    codex: {
      name: "Codex",
      serversFile: path.join(CODEX_HOME || path.join(home, ".codex"), "config.toml"),
      withServer: withTomlServer,
      skillsFolder: path.join(home, ".agents", "skills"),
    },
    cursor: {
      name: "Cursor",
      serversFile: path.join(home, ".cursor", "mcp.json"),
      withServer: withJsonServer,
      skillsFolder: path.join(home, ".cursor", "skills"),
    },
  };
  return all[agent];
}

const SKILL_FILES = ["SKILL.md", "references/api-reference.md"];

function skillEdits(folder: string, undo: boolean | undefined): FileEdit[] {
  // A link is someone's own arrangement, perhaps into a checkout.
  if (isLink(folder)) return [];
  return SKILL_FILES.map((name) => ({
    file: path.join(folder, name),
    edit: () => (undo ? "" : readFileSync(builtFile(`skill/${name}`), "utf8")),
  }));
}

/** Agents start an MCP server with few of the shell's variables, so a remote server's must be written down. */
function serverLaunch(dataDir: string): Launch {
  const names = ["ASKTHREAD_URL", "ASKTHREAD_API_KEY"];
  const given = names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  const launch = launchOf("mcp", "--data-dir", dataDir);
  return given.length > 0 ? { ...launch, env: Object.fromEntries(given) } : launch;
}

function hookEntry(dataDir: string, seconds: number) {
  const { command, args } = launchOf(HOOK_COMMAND, "--timeout", `${seconds}s`, "--data-dir", dataDir);
  const words = [command, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  // Claude Code's own limit comes later, which leaves the hook time to withdraw its card.
  return { command: words.join(" "), timeout: Math.ceil(seconds) + 30 };
}

function changeInWords({ file, before, after }: FileChange): string {
  if (after === "") return `remove  ${file}`;
  return `${before === "" ? "create" : "update"}  ${file}`;
}

export async function connect(agent: CodingAgent, flags: ConnectFlags): Promise<void> {
  const { name, serversFile, withServer, skillsFolder, hooksFile } = settingsOf(agent);
  const { undo } = flags;
  const wantsHook = flags.hook || flags.hookTimeout !== undefined;
  if (wantsHook && !hooksFile) throw new Error(`The hook is for Claude Code only. Leave it out for ${name}.`);

  const dataDir = resolveDataDir(flags.dataDir);
  const launch = undo ? undefined : serverLaunch(dataDir);
  const skillFolder = path.join(skillsFolder, "askthread");
  const edits = [
    { file: serversFile, edit: (text: string) => withServer(text, launch) },
    ...skillEdits(skillFolder, undo),
  ];
  if (hooksFile && (wantsHook || undo)) {
    const hook = undo ? undefined : hookEntry(dataDir, flags.hookTimeout ?? HOOK_TIMEOUT_SECONDS);
    edits.push({ file: hooksFile, edit: (text) => withHook(text, hook) });
  }

  const changes = planChanges(edits);
  if (changes.length === 0)
    return print(`${name} is ${undo ? "not" : "already"} connected. Nothing was changed.`);
  await print(changes.map(changeInWords).join("\n"));
  if (flags.dryRun) return print("Nothing was changed.");

  const keyFile = launch?.env?.ASKTHREAD_API_KEY && serversFile;
  for (const change of changes) applyChange(change, change.file === keyFile);
  if (undo && !isLink(skillFolder))
    [path.join(skillFolder, "references"), skillFolder].forEach(removeIfEmpty);
  if (keyFile) notify(`ASKTHREAD_API_KEY is now saved in ${keyFile}.`);
  await print(`${name} is ${undo ? "disconnected" : "connected"}. Restart it to load the change.`);
}
