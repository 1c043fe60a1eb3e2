import { agentCommand, type Command } from "../command.ts";
import { RELAY_COMMAND } from "../history/auto-relay/names.ts";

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
    .examples(
      "askthread relay --issue ACME-1 --follow transcript.jsonl",
      'codex exec --json "Fix the build" | askthread relay --issue ACME-1 -',
    )
    .action(async (file, flags) => (await import("../history/relay.ts")).relay(file, flags));

  program
    .command(RELAY_COMMAND, { hidden: true })
    .description("What the MCP server runs beside itself, after connect --relay. It ends with its input.")
    .argument("<agent>", "the coding agent, as connect names it")
    .dataDirOption()
    .examples(`askthread ${RELAY_COMMAND} codex`)
    .action(async (agent: string, flags: { dataDir?: string }) =>
      (await import("../history/auto-relay/relay-conversations.ts")).relayConversations(agent, flags),
    );
}
