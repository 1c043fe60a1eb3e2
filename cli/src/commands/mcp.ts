import type { Command } from "commander";
import { DATA_DIR_OPTION } from "../data-dir.ts";
import { examples } from "../flags.ts";

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .summary("serve the MCP tools over stdio")
    .description("Serve the MCP tools over stdio. An agent's MCP client starts this command.")
    .option(...DATA_DIR_OPTION)
    .addHelpText(
      "after",
      examples("askthread connect claude-code    # sets it up for you", "askthread mcp --data-dir ./data"),
    )
    .action(async (flags: { dataDir?: string }) => {
      const [{ serveStdio }, { agentClient }, { conversationOf }] = await Promise.all([
        import("@askthread/mcp-server"),
        import("../connection.ts"),
        import("../coding-agents/conversations.ts"),
      ]);
      // Connected for each call: an agent often starts before the server has ever run.
      await serveStdio({
        version: program.version() ?? "",
        connect: () => agentClient(flags),
        conversationOf,
      });
    });
}
