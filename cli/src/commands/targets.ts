import { agentCommand, type Command } from "../command.ts";

const work = () => import("../resources/targets.ts");

export function registerTargets(program: Command): void {
  const targets = program
    .command("targets")
    .description("track the commits and builds that cards ask about")
    .examples("askthread targets move ACME-1 commit 3f2a9c1");

  agentCommand(targets, "list <issue>")
    .description("list targets, each with its current revision")
    .examples("askthread targets list ACME-1")
    .action(async (issue, flags) => (await work()).list(issue, flags));

  agentCommand(targets, "move <issue> <key> <revision>")
    .description("record a new revision; pending cards about the one before go stale")
    .examples('askthread targets move ACME-1 commit "$(git rev-parse HEAD)"')
    .action(async (issue, key, revision, flags) => (await work()).move(issue, key, revision, flags));
}
