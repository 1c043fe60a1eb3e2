import type { Command } from "commander";
import { DATA_DIR_OPTION } from "../data-dir.ts";
import { duration, examples } from "../flags.ts";
import { HOOK_COMMAND, HOOK_TIMEOUT_SECONDS } from "../hooks/names.ts";

export function registerPermissionHook(program: Command): void {
  program
    .command(HOOK_COMMAND, { hidden: true })
    .description("What Claude Code runs for a PermissionRequest event, after connect --hook.")
    .option("--timeout <time>", "how long to wait for an answer", duration, HOOK_TIMEOUT_SECONDS)
    .option(...DATA_DIR_OPTION)
    .addHelpText("after", examples("askthread permission-hook --timeout 2m < event.json"))
    .action(async (flags) => (await import("../hooks/permission-hook.ts")).permissionHook(flags));
}
