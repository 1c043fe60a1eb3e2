import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { ConnectLine } from "@askthread/shared";
import { authenticate } from "../access/authenticate.ts";
import { packageFile } from "../platform/package-files.ts";
import type { Services } from "../platform/services.ts";

const CODING_AGENTS = {
  "claude-code": "Claude Code",
  codex: "Codex",
  cursor: "Cursor",
  "gemini-cli": "Gemini CLI",
  opencode: "OpenCode",
};

function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Whether the key that the command finds in the data directory is an agent's of this company. */
async function holdsKeyFor(services: Services, companyId: string): Promise<boolean> {
  const file = path.join(services.config.dataDir, "agent.key");
  if (!existsSync(file)) return false;
  const holder = await authenticate(services, { type: "key", token: readFileSync(file, "utf8").trim() });
  return holder?.roles.has(companyId) ?? false;
}

/** Lines that connect an agent from any folder, even where `askthread` is on no PATH. */
export async function connectLinesFor(services: Services, companyId: string): Promise<ConnectLine[]> {
  if (!(await holdsKeyFor(services, companyId))) return [];
  const line = (...words: string[]) =>
    ["node", packageFile("dist", "cli.js"), ...words, "--data-dir", services.config.dataDir]
      .map(shellWord)
      .join(" ");
  return [
    ...Object.entries(CODING_AGENTS).map(([name, client]) => ({ client, line: line("connect", name) })),
    { client: null, line: line("ask", "Deploy to staging?", "--wait") },
  ];
}
