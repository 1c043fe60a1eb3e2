import type { Command } from "commander";
import { examples, personCommand } from "../flags.ts";

export function registerInbox(program: Command): void {
  personCommand(program, "inbox")
    .summary("answer the cards that wait for you")
    .description(
      "Answer the cards that wait for you, longest wait first. Before the first answer, it has you confirm this terminal on the board. Outside a terminal it only lists them.",
    )
    .addHelpText("after", examples("askthread inbox", "askthread inbox --json"))
    .action(async (flags) => (await import("../inbox/inbox.ts")).inbox(flags));
}
