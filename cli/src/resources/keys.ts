import { personClient } from "../connection.ts";
import { findAgent } from "../find-party.ts";
import type { ServerFlags } from "../flags.ts";
import { show } from "../output.ts";
import { age, table } from "../table.ts";

async function keysOf(wanted: string, flags: ServerFlags) {
  const client = personClient(flags);
  return { agents: client.agents, agentId: (await findAgent(client, wanted)).id };
}

export async function list(agent: string, flags: ServerFlags) {
  const { agents, agentId } = await keysOf(agent, flags);
  await show(flags, await agents.keys(agentId), (keys) =>
    table(keys, {
      id: (key) => key.id,
      state: (key) => (key.revokedAt ? "revoked" : "active"),
      scope: (key) => key.scope.kind,
      age: (key) => age(key.createdAt),
      name: (key) => key.name,
    }),
  );
}

export async function create(agent: string, flags: ServerFlags & { name?: string; runner?: boolean }) {
  const { agents, agentId } = await keysOf(agent, flags);
  await show(
    flags,
    await agents.createKey(agentId, flags.name, flags.runner ? "runner" : undefined),
    ({ token }) => token,
  );
}

export async function revoke(agent: string, keyId: string, flags: ServerFlags) {
  const { agents, agentId } = await keysOf(agent, flags);
  await show(flags, await agents.revokeKey(agentId, keyId), () => "Revoked.");
}
