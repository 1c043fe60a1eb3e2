import { agentCommand, type Command } from "../command.ts";

const work = () => import("../resources/documents.ts");

export function registerDocuments(program: Command): void {
  const documents = program
    .command("documents")
    .description("read and save an issue's documents, such as its plan")
    .examples("askthread documents save ACME-1 plan plan.md");

  agentCommand(documents, "list <issue>")
    .description("list documents")
    .examples("askthread documents list ACME-1")
    .action(async (issue, flags) => (await work()).list(issue, flags));

  agentCommand(documents, "show <issue> <key>")
    .description("print a document's latest revision")
    .examples("askthread documents show ACME-1 plan > plan.md")
    .action(async (issue, key, flags) => (await work()).showDocument(issue, key, flags));

  agentCommand(documents, "save <issue> <key> <file>")
    .description("save a Markdown file (- for stdin); pending cards about the revision before go stale")
    .option("--title <text>", "the document's title")
    .option("--summary <text>", "what changed")
    .option("--base <revision>", "refuse unless this revision id is still the latest")
    .examples('askthread documents save ACME-1 plan plan.md --summary "Add a rollback step"')
    .action(async (issue, key, file, flags) => (await work()).save(issue, key, file, flags));
}
