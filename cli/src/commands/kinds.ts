import type { Command } from "../command.ts";

export function registerKinds(program: Command): void {
  program
    .command("kinds [name]")
    .description("list the kinds of card, or explain one")
    .option("--example", "print a payload of this kind to edit")
    .jsonOption()
    .examples(
      "askthread kinds",
      "askthread kinds ask_user_questions --example > questions.json",
      "askthread ask --kind ask_user_questions --payload questions.json --wait",
    )
    .action(async (name, flags) => (await import("../cards/kinds.ts")).showKinds(name, flags));
}
