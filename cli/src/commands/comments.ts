import { agentCommand, type Command } from "../command.ts";

const work = () => import("../resources/comments.ts");

export function registerComments(program: Command): void {
  const comments = program
    .command("comments")
    .description("read and add an issue's comments")
    .examples("askthread comments list ACME-1");

  agentCommand(comments, "list <issue>")
    .description("list comments, newest first")
    .pageOptions()
    .examples("askthread comments list ACME-1 --limit 5")
    .action(async (issue, flags) => (await work()).list(issue, flags));

  agentCommand(comments, "add <issue> <text>")
    .description("add a comment; - reads it from stdin")
    .option("--keep-pending", "leave open the cards that a person's comment would supersede")
    .option("--reopen", "also move a closed or blocked issue to todo")
    .examples('askthread comments add ACME-1 "Tests pass"', "askthread comments add ACME-1 - < report.md")
    .action(async (issue, text, flags) => (await work()).add(issue, text, flags));
}
