import { loadCodingAgents } from "../coding-agents/registry.ts";
import { savedCommandOf } from "./saved-value.ts";
import { settingsOf } from "./settings-of.ts";

/** Whether another connected agent reads its skills from the same folder, so that `--undo` must leave ours. */
export async function isSkillShared(name: string, skillsFolder: string, dataDir: string): Promise<boolean> {
  return [...(await loadCodingAgents())].some(
    ([other, agent]) =>
      other !== name &&
      agent.skillsFolder === skillsFolder &&
      savedCommandOf(settingsOf(other, agent, dataDir).always),
  );
}
