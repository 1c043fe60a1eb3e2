import { Option } from "commander";
import { type Command, personCommand } from "../command.ts";
import { duration } from "../flags.ts";

export function registerChannels(program: Command): void {
  const channels = program.command("channels").description("list and check the chat and e-mail channels");

  personCommand(channels, "list")
    .description("list the connected channels")
    .action(async (flags) => (await import("../channels/list.ts")).listChannels(flags));

  personCommand(channels, "check <name>")
    .description("post an example card in one channel, wait for your answer, and report each step")
    .option("--kind <kind>", "the kind of card (default: a confirmation)")
    .option("--room <id>", "a test conversation to use instead of the channel's room")
    .addOption(
      new Option("--timeout <time>", "how long to wait for each step")
        .argParser(duration)
        .default(600, "10m"),
    )
    .examples(
      "askthread channels check Slack",
      "askthread channels check Slack --room C0123456789 --kind request_item_verdicts",
    )
    .action(async (name, flags) => (await import("../channels/check.ts")).checkChannel(name, flags));
}
