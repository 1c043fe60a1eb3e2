import { Option } from "commander";
import type { Command } from "../command.ts";

export function registerAudit(program: Command): void {
  program
    .command("audit")
    .description("export the company's audit log, oldest first, as JSON lines or CSV")
    .option("--from <day>", "the first day, such as 2030-01-31 (default: the log's first)")
    .option("--to <day>", "the last day (default: today)")
    .option("--time-zone <name>", "where days begin and end (default: this machine's zone)")
    .addOption(
      new Option("--format <format>", "(default: csv for a .csv file, else jsonl)").choices(["jsonl", "csv"]),
    )
    .option("-o, --output <file>", "write this file, and not to stdout")
    .dataDirOption()
    .examples(
      "askthread audit --from 2030-01-01 --to 2030-03-31 --output first-quarter.csv",
      `askthread audit | jq 'select(.actorType == "user")'`,
    )
    .action(async (flags) => (await import("../resources/audit.ts")).exportAudit(flags));
}
