import type { Command } from "../command.ts";

export function registerTasks(program: Command): void {
  program
    .command("tasks")
    .description("print an agent's task list, rebuilt from its history")
    .argument(
      "<file>",
      "a history of Claude Code, Codex, Gemini CLI, OpenCode or another agent in docs/task-lists.md; - reads standard input",
    )
    .option("--json", "print an array of {id, status, subject, description}")
    .examples(
      "askthread tasks transcript.jsonl",
      'codex exec --json "Fix the build" | askthread tasks - --json',
    )
    .action(async (file, flags) => (await import("../history/print-tasks.ts")).printTasks(file, flags));
}
