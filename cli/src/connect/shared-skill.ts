import { loadCodingAgents } from "../coding-agents/registry.ts";
import { editable, readSettings } from "./file-edits.ts";
import { isEntry, type Setting } from "./setting.ts";
import { settingsOf } from "./settings-of.ts";

function isSaved(setting: Setting): boolean {
  try {
    return isEntry(setting) && Boolean(setting.savedCommand?.(editable(readSettings(setting.file))));
  } catch {
    // Another agent's broken file is no reason to stop.
    return false;
  }
}

/** Whether another connected agent reads its skills from the same folder, so that `--undo` must leave ours. */
export async function isSkillShared(name: string, skillsFolder: string, dataDir: string): Promise<boolean> {
  return [...(await loadCodingAgents())].some(
    ([other, agent]) =>
      other !== name &&
      agent.skillsFolder === skillsFolder &&
      settingsOf(other, agent, dataDir).always.some(isSaved),
  );
}
