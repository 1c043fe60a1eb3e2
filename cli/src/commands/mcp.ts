import { Option } from "commander";
import type { Command } from "../command.ts";
import { RELAY_VARIABLE } from "../history/auto-relay/names.ts";
import { dropPersonsKey } from "../persons-key.ts";

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .summary("serve the MCP tools over stdio")
    .description("Serve the MCP tools over stdio. An agent's MCP client starts this command.")
    .addOption(
      new Option("--relay <agent>", "show this coding agent's task lists beside its cards").env(
        RELAY_VARIABLE,
      ),
    )
    .dataDirOption()
    .examples("askthread connect claude-code    # sets it up for you", "askthread mcp --data-dir ./data")
    .action(async (flags: { dataDir?: string; relay?: string }) => {
      const [{ serveStdio }, { agentClient }, { conversationOf }, { startRelay }] = await Promise.all([
        import("@askthread/mcp-server"),
        import("../connection.ts"),
        import("../coding-agents/conversations.ts"),
        import("../history/auto-relay/start-relay.ts"),
      ]);
      dropPersonsKey();
      // Connected for each call: an agent often starts before the server has ever run.
      await serveStdio({
        version: program.version() ?? "",
        connect: () => agentClient(flags),
        conversationOf: flags.relay ? startRelay(flags.relay, flags, conversationOf) : conversationOf,
      });
    });
}
