import type { Principal } from "../access/principal.ts";
import { findAgent } from "../companies/agents.ts";
import type { Services } from "../platform/services.ts";
import { getPlugin } from "../plugins/plugins.ts";
import { removeAgent } from "./remove-agent.ts";

/** A plugin goes with its agent. */
export async function removePlugin(
  services: Services,
  owner: Principal,
  companyId: string,
  name: string,
): Promise<void> {
  const { agentId } = await getPlugin(services.db, companyId, name);
  const agent = await findAgent(services.db, [companyId], agentId);
  if (agent) await removeAgent(services, owner, agent);
}
