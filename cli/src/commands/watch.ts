import type { Command } from "../command.ts";

export function registerWatch(program: Command): void {
  program
    .command("watch")
    .description("follow an agent's history or an issue, with the task list, live")
    .argument("[file]", "a history to follow; - reads standard input (default: pick one of this folder's)")
    .option("--issue <id>", "follow an issue instead, to comment and to answer its cards")
    .dataDirOption()
    .epilogue("Ctrl-T opens the full task list, the arrows scroll, / lists the commands, Ctrl-C quits.")
    .examples(
      "askthread watch",
      "askthread watch transcript.jsonl",
      "askthread watch --issue ACME-1",
      'codex exec --json "Fix the build" | askthread watch -',
    )
    .action(async (file, flags) => (await import("../watch/watch.ts")).watch(file, flags));
}
