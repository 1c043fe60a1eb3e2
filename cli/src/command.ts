// What commands share. Every start loads this file, so it imports next to nothing.
import { Command as PlainCommand } from "commander";
import { wholeNumber } from "./flags.ts";

export class Command extends PlainCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  jsonOption(): this {
    return this.option("--json", "print JSON, for programs");
  }

  dataDirOption(): this {
    return this.option(
      "--data-dir <dir>",
      "where the server keeps its data and keys (default: ASKTHREAD_DATA_DIR, else your data directory)",
    );
  }

  pageOptions(): this {
    this.option("--limit <count>", "list this many at most", wholeNumber, 50);
    return this.option("--after <id>", "go on from the last id of the page before");
  }

  /** A paragraph of help, after the options. */
  epilogue(...lines: string[]): this {
    return this.addHelpText("after", `\n${lines.join("\n")}`);
  }

  examples(...lines: string[]): this {
    return this.epilogue("Examples:", ...lines.map((line) => `  ${line}`));
  }
}

/** A subcommand that calls the API through `personClient`. */
export const personCommand = (parent: Command, usage: string): Command =>
  parent.command(usage).jsonOption().dataDirOption();

/** A subcommand that calls the API through `agentClient`. */
export const agentCommand = (parent: Command, usage: string): Command =>
  personCommand(parent, usage).option(
    "--as-owner",
    "for people: use owner.key, which by default can't answer",
  );
