import { type Command, personCommand } from "../command.ts";

export function registerInbox(program: Command): void {
  personCommand(program, "inbox")
    .summary("answer the cards that wait for you")
    .description(
      "Answer the cards that wait for you, longest wait first. Before the first answer, it has you confirm this terminal on the board. Outside a terminal it only lists them.",
    )
    .examples("askthread inbox", "askthread inbox --json")
    .action(async (flags) => (await import("../inbox/inbox.ts")).inbox(flags));
}
