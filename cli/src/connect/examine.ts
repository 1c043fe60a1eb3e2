// The part of `doctor` that looks at what `connect` saved.
import { existsSync } from "node:fs";
import path from "node:path";
import { about, type Finding } from "@askthread/server/doctor";
import { loadCodingAgents } from "../coding-agents/registry.ts";
import { editable, readSettings } from "./file-edits.ts";
import { type Entry, isEntry } from "./setting.ts";
import { settingsOf } from "./settings-of.ts";

const codingAgents = about("coding agents");

/** The program, and its script. */
const goneFrom = (command: string[]) =>
  command.slice(0, 2).filter((word) => path.isAbsolute(word) && !existsSync(word));

function examineEntry(entry: Entry, owner: string, mend: string): Finding[] {
  if (!entry.savedCommand) return [];
  try {
    const text = editable(readSettings(entry.file));
    const command = entry.savedCommand(text);
    if (!command) return [];
    const what = `${owner}'s ${entry.title} in ${entry.file}`;
    const gone = goneFrom(command);
    if (gone.length > 0)
      return [codingAgents.problem(`${what} runs what has gone: ${gone.join(" and ")}.`, `Run \`${mend}\`.`)];
    const env = entry.savedEnv?.(text);
    const dataDir =
      env && !env.ASKTHREAD_URL && command.find((_word, at) => command[at - 1] === "--data-dir");
    if (!dataDir || existsSync(dataDir)) return [codingAgents.ok(what)];
    const fix = `Start a server there, or run \`${mend}\` with the server's --data-dir.`;
    return [codingAgents.warning(`${what} looks for the server in ${dataDir}, which isn't there.`, fix)];
  } catch (error) {
    return [codingAgents.warning(`Can't read ${entry.file}: ${(error as Error).message}.`, "Mend the file.")];
  }
}

export async function examineCodingAgents(dataDir: string): Promise<Finding[]> {
  const findings = [...(await loadCodingAgents())].flatMap(([name, agent]) =>
    Object.entries(settingsOf(name, agent, dataDir)).flatMap(([flag, settings = []]) => {
      const mend = `askthread connect ${name}${flag === "always" ? "" : ` --${flag}`}`;
      return settings.filter(isEntry).flatMap((entry) => examineEntry(entry, agent.title, mend));
    }),
  );
  // Several entries may share a file that can't be read.
  return [...new Map(findings.map((finding) => [finding.found, finding])).values()];
}
