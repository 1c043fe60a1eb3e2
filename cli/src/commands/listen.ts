import { InvalidArgumentError } from "commander";
import { CODING_AGENT_NAMES } from "../coding-agents/registry.ts";
import type { Command } from "../command.ts";
import { duration, repeatable, wholeNumber } from "../flags.ts";

function flagsByAgent(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const [, agent = "", flag = ""] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (CODING_AGENT_NAMES.includes(agent)) return { ...earlier, [agent]: [...(earlier[agent] ?? []), flag] };
  throw new InvalidArgumentError(
    `Give an agent (${CODING_AGENT_NAMES.join(", ")}) and one word for it, as in codex=--model=NAME.`,
  );
}

export function registerListen(program: Command): void {
  program
    .command("listen")
    .summary("resume a coding agent, or run a command, for each of the agent's wakes")
    .description(
      "For each of the agent's wakes that nobody is waiting for, resume the conversation that asked, or run a command " +
        "with the wake's JSON on its stdin. Exit 0 acknowledges the wake; anything else brings it back after a pause. " +
        "Several listeners of one agent share the work.",
    )
    .option("--resume", "resume the coding agent's conversation that asked; --exec then gets the other wakes")
    .option(
      "--pass <agent=flag>",
      "add one word to the command that resumes this agent (repeatable)",
      repeatable(flagsByAgent),
    )
    .option("--exec <command>", "a shell command; nothing from a wake is ever put into it")
    .option("--concurrency <count>", "commands to run at once, never two for one issue", wholeNumber, 1)
    .option("--timeout <time>", "end a command that runs longer, and count it as failed", duration, 3600)
    .dataDirOption()
    .epilogue(
      "The command also gets ASKTHREAD_WAKE_ID, ASKTHREAD_WAKE_REASON and ASKTHREAD_ISSUE_ID, and for a card",
      "that this agent asked, ASKTHREAD_JOB_ID, ASKTHREAD_JOB_PROGRAM and ASKTHREAD_JOB_FOLDER.",
    )
    .examples(
      "askthread listen --resume",
      "askthread listen --resume --pass claude-code=--permission-mode=acceptEdits",
      "askthread listen --exec ./on-wake.sh",
    )
    .action(async (flags) => (await import("../listen/listen.ts")).listen(flags));
}
