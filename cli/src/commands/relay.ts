import type { Command } from "commander";
import { DATA_DIR_OPTION } from "../data-dir.ts";
import { agentCommand, examples } from "../flags.ts";
import { RELAY_COMMAND } from "../history/auto-relay/names.ts";
import type { RelayFlags } from "../history/relay.ts";

export function registerRelay(program: Command): void {
  agentCommand(program, "relay")
    .description("send an agent's history to an issue, which then shows its task list")
    .argument(
      "<file>",
      "a history of Claude Code, Codex, Gemini CLI, OpenCode or another agent in docs/task-lists.md; - reads standard input",
    )
    .requiredOption("--issue <id>", "the issue, such as ACME-1")
    .option("--follow", "keep sending as the file grows")
    .option("--name <name>", "what the issue calls this history (default: from the file or the stream)")
    .option("--all", "send the conversation and every tool call too, with any secrets in them")
    .addHelpText(
      "after",
      examples(
        "askthread relay --issue ACME-1 --follow transcript.jsonl",
        'codex exec --json "Fix the build" | askthread relay --issue ACME-1 -',
      ),
    )
    .action(async (file: string, flags: RelayFlags) => {
      const { relay } = await import("../history/relay.ts");
      await relay(file, flags);
    });

  program
    .command(RELAY_COMMAND, { hidden: true })
    .description("What the MCP server runs beside itself, after connect --relay. It ends with its input.")
    .argument("<agent>", "the coding agent, as connect names it")
    .option(...DATA_DIR_OPTION)
    .addHelpText("after", examples(`askthread ${RELAY_COMMAND} codex`))
    .action(async (agent: string, flags: { dataDir?: string }) =>
      (await import("../history/auto-relay/relay-conversations.ts")).relayConversations(agent, flags),
    );
}
