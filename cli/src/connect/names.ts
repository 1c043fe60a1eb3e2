export const CODING_AGENTS = ["claude-code", "codex", "cursor"] as const;
export type CodingAgent = (typeof CODING_AGENTS)[number];

export const HOOK_COMMAND = "permission-hook";
export const HOOK_TIMEOUT_SECONDS = 600;
