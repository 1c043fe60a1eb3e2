import { type Command, personCommand } from "../command.ts";
import { repeated } from "../flags.ts";

const work = () => import("../plugins/manage.ts");

export function registerPlugin(program: Command): void {
  const plugin = program
    .command("plugin")
    .description("write, add, inspect and remove plugins")
    .examples("askthread plugin new deploy-gate", "askthread plugin add deploy-gate");

  plugin
    .command("new <folder>")
    .description("write a plugin to start from, with its tests")
    .examples("askthread plugin new deploy-gate")
    .action(async (folder) => (await import("../plugins/new-plugin.ts")).newPlugin(folder));

  personCommand(plugin, "add <path>")
    .summary("run a plugin on the server of this machine")
    .description(
      "Add a plugin, or replace the one of its name. It is trusted code: it runs as the server's user.",
    )
    .option("--set <name=value>", "give a setting; repeat it for each", repeated)
    .option("--set-file <name=file>", "the same from a file, for a secret; - reads stdin", repeated)
    .examples(
      "askthread plugin add deploy-gate --set word=release",
      "askthread plugin add . --set-file token=token.txt",
    )
    .action(async (location, flags) => (await import("../plugins/add-plugin.ts")).addPlugin(location, flags));

  personCommand(plugin, "list")
    .description("list plugins, and the events that wait for each")
    .examples("askthread plugin list --json")
    .action(async (flags) => (await work()).list(flags));

  personCommand(plugin, "logs <name>")
    .description("show a plugin's latest output and failures")
    .examples("askthread plugin logs deploy-gate")
    .action(async (name, flags) => (await work()).logs(name, flags));

  personCommand(plugin, "remove <name>")
    .description("remove a plugin with its store, and withdraw its pending cards")
    .examples("askthread plugin remove deploy-gate")
    .action(async (name, flags) => (await work()).remove(name, flags));
}
