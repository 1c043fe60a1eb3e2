export const HOOK_COMMAND = "permission-hook";
export const HOOK_TIMEOUT_SECONDS = 600;
