import type { CodingAgent } from "./coding-agent.ts";

// Loaded on demand, since every command's start reads the names.
const DEFINITIONS: Record<string, () => Promise<{ default: CodingAgent }>> = {
  "claude-code": () => import("./claude-code.ts"),
  codex: () => import("./codex.ts"),
  cursor: () => import("./cursor.ts"),
  "gemini-cli": () => import("./gemini-cli.ts"),
  opencode: () => import("./opencode.ts"),
};

export const CODING_AGENT_NAMES = Object.keys(DEFINITIONS);

/** Other names that `connect` takes. */
export const CODING_AGENT_ALIASES: Record<string, string> = { gemini: "gemini-cli" };

export async function loadCodingAgent(name: string): Promise<CodingAgent> {
  const load = CODING_AGENT_NAMES.includes(name) && DEFINITIONS[name];
  if (!load) throw new Error(`There is no coding agent "${name}". Use ${CODING_AGENT_NAMES.join(", ")}.`);
  return (await load()).default;
}

/** By name. */
export const loadCodingAgents = async (): Promise<Map<string, CodingAgent>> =>
  new Map(
    await Promise.all(CODING_AGENT_NAMES.map(async (name) => [name, await loadCodingAgent(name)] as const)),
  );
