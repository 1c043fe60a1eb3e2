// The part of `doctor` that looks at what `connect` saved.
import { existsSync } from "node:fs";
import path from "node:path";
import { about } from "@askthread/server/doctor";
import type { Finding } from "@askthread/shared";
import { loadCodingAgents } from "../coding-agents/registry.ts";
import { resolveDataDir } from "../data-dir.ts";
import { shellLine } from "../hooks/shell-line.ts";
import { isPersonsKey } from "../persons-key.ts";
import { editable, readSettings } from "./file-edits.ts";
import { flagIn, savedCommandOf } from "./saved-value.ts";
import { type Entry, isEntry, type Setting } from "./setting.ts";
import { settingsOf } from "./settings-of.ts";

const codingAgents = about("coding agents");

/** The program, and its script. */
const goneFrom = (command: string[]) =>
  command.slice(0, 2).filter((word) => path.isAbsolute(word) && !existsSync(word));

/** Without this flag, `connect` would turn the entries to the default data directory. */
function keepingDataDir(settings: Setting[]): string {
  const dataDir = flagIn(savedCommandOf(settings), "--data-dir");
  const isKept = dataDir && dataDir !== resolveDataDir(undefined) && existsSync(dataDir);
  return isKept ? ` --data-dir ${shellLine([dataDir], "posix")}` : "";
}

function examineEntry(entry: Entry, owner: string, connect: string, flags: string): Finding[] {
  if (!entry.savedCommand) return [];
  try {
    const text = editable(readSettings(entry.file));
    const command = entry.savedCommand(text);
    if (!command) return [];
    const what = `${owner}'s ${entry.title} in ${entry.file}`;
    const env = entry.savedEnv?.(text);
    if (Object.values(env ?? {}).some(isPersonsKey))
      return [
        codingAgents.problem(
          `${what} holds a person's key, with which the agent can answer its own cards.`,
          `Run \`${connect}${flags}\`, which removes it. Then revoke the key in Settings, Account.`,
        ),
      ];
    const gone = goneFrom(command);
    if (gone.length > 0)
      return [
        codingAgents.problem(
          `${what} runs what has gone: ${gone.join(" and ")}.`,
          `Run \`${connect}${flags}\`.`,
        ),
      ];
    const dataDir = env && !env.ASKTHREAD_URL && flagIn(command, "--data-dir");
    if (!dataDir || existsSync(dataDir)) return [codingAgents.ok(what)];
    const fix = `Start a server there, or run \`${connect}\` with the server's --data-dir.`;
    return [codingAgents.warning(`${what} looks for the server in ${dataDir}, which isn't there.`, fix)];
  } catch (error) {
    return [codingAgents.warning(`Can't read ${entry.file}: ${(error as Error).message}.`, "Mend the file.")];
  }
}

export async function examineCodingAgents(dataDir: string): Promise<Finding[]> {
  const findings = [...(await loadCodingAgents())].flatMap(([name, agent]) => {
    const entries = Object.values(settingsOf(name, agent, dataDir)).flatMap((each = []) =>
      each.filter(isEntry),
    );
    const flags = keepingDataDir(entries);
    return entries.flatMap((entry) => examineEntry(entry, agent.title, `askthread connect ${name}`, flags));
  });
  // Several entries may share a file that can't be read.
  return [...new Map(findings.map((finding) => [finding.found, finding])).values()];
}
