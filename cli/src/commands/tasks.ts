import type { Command } from "commander";
import { examples } from "../flags.ts";

export function registerTasks(program: Command): void {
  program
    .command("tasks")
    .description("print an agent's task list, rebuilt from its history")
    .argument(
      "<file>",
      "a history of Claude Code, Codex, Gemini CLI, OpenCode or another agent in docs/task-lists.md; - reads standard input",
    )
    .option("--json", "print an array of {id, status, subject, description}")
    .addHelpText(
      "after",
      examples(
        "askthread tasks transcript.jsonl",
        'codex exec --json "Fix the build" | askthread tasks - --json',
      ),
    )
    .action(async (file: string, flags: { json?: boolean }) => {
      const { printTasks } = await import("../history/print-tasks.ts");
      await printTasks(file, flags);
    });
}
