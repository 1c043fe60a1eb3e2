import fs from "node:fs";
import path from "node:path";
import { savedValue } from "../../connect/saved-value.ts";
import type { Request } from "../prompt.ts";

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code";
  const parts = path.join(folder, "managed-settings.d");
  const names = fs.existsSync(parts) ? fs.readdirSync(parts).filter((name) => name.endsWith(".json")) : [];
  return [path.join(folder, "managed-settings.json"), ...names.map((name) => path.join(parts, name))];
}

const askRulesIn = (file: string) => [savedValue(file, ["permissions", "ask"]) ?? []].flat();

/** A rule is a tool's name, which may have `*` in it, and perhaps more in brackets. */
function names(rule: unknown, tool: string): boolean {
  const pattern = /^([\w*]+)(?:\(|$)/.exec(String(rule))?.[1];
  return pattern !== undefined && new RegExp(`^${pattern.replace(/\*+/g, ".*")}$`).test(tool);
}

/** Whether the user's, the project's or the machine's settings have an `ask` rule for this tool. */
export function hasAskRule({ tool, folder }: Request, userFile: string): boolean {
  const project = path.join(process.env.CLAUDE_PROJECT_DIR || folder, ".claude");
  const projectFiles = ["settings.json", "settings.local.json"].map((name) => path.join(project, name));
  return [userFile, ...projectFiles, ...managedFiles()].flatMap(askRulesIn).some((rule) => names(rule, tool));
}
