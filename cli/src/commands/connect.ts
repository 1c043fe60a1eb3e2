import { Argument, type Command } from "commander";
import { CODING_AGENTS, HOOK_COMMAND, HOOK_TIMEOUT_SECONDS } from "../connect/names.ts";
import { DATA_DIR_OPTION } from "../data-dir.ts";
import { duration, examples } from "../flags.ts";

export function registerConnect(program: Command): void {
  program
    .command("connect")
    .summary("set up a coding agent to ask through Askthread")
    .description(
      "Add the MCP server and the skill to a coding agent's settings, keeping everything else there.",
    )
    .addArgument(new Argument("<agent>").choices(CODING_AGENTS))
    .option("--hook", "Claude Code only: turn its permission prompts and plan approvals into cards")
    .option(
      "--hook-timeout <time>",
      "how long such a card waits, before the terminal decides (default: 10m)",
      duration,
    )
    .option("--undo", "take out what this command added")
    .option("--dry-run", "list the files that would change, and change none")
    .option(...DATA_DIR_OPTION)
    .addHelpText(
      "after",
      examples(
        "askthread connect codex",
        "askthread connect claude-code --hook",
        "askthread connect cursor --undo",
      ),
    )
    .action(async (agent, flags) => (await import("../connect/connect.ts")).connect(agent, flags));

  program
    .command(HOOK_COMMAND, { hidden: true })
    .description("What Claude Code runs for a PermissionRequest event, after connect --hook.")
    .option("--timeout <time>", "how long to wait for an answer", duration, HOOK_TIMEOUT_SECONDS)
    .option(...DATA_DIR_OPTION)
    .addHelpText("after", examples("askthread permission-hook --timeout 2m < event.json"))
    .action(async (flags) => (await import("../connect/permission-hook.ts")).permissionHook(flags));
}
