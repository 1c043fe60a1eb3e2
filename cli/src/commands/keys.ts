import { type Command, personCommand } from "../command.ts";

const work = () => import("../resources/keys.ts");

export function registerKeys(program: Command): void {
  const keys = program
    .command("keys")
    .description("list, create and revoke an agent's keys (for owners)")
    .examples("askthread keys create Builder");

  personCommand(keys, "list <agent>")
    .description("list an agent's keys")
    .examples("askthread keys list Builder")
    .action(async (agent, flags) => (await work()).list(agent, flags));

  personCommand(keys, "create <agent>")
    .description("create a key and print it, this once")
    .option("--name <name>", "what it is for")
    .option("--runner", "for `askthread runner` on another machine: it takes change jobs")
    .examples("askthread keys create Builder --name ci", "askthread keys create Runner --runner")
    .action(async (agent, flags) => (await work()).create(agent, flags));

  personCommand(keys, "revoke <agent> <key-id>")
    .description("revoke a key")
    .examples("askthread keys revoke Builder KEY_ID")
    .action(async (agent, keyId, flags) => (await work()).revoke(agent, keyId, flags));
}
