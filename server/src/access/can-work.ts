import { notFound } from "@askthread/shared";
import type { Db } from "../platform/database/database.ts";
import { principalFor } from "./authenticate.ts";
import { can } from "./principal.ts";

/** Refuses an assignee or addressee who can't work in this company. `fieldPrefix` completes `AgentId` and `UserId`. */
export async function checkCanWork(
  db: Db,
  companyId: string,
  fieldPrefix: string,
  ids: { agentId?: string | null; userId?: string | null },
): Promise<void> {
  const named = [
    { type: "agent", id: ids.agentId, field: "AgentId", who: "an agent", list: "agents" },
    { type: "user", id: ids.userId, field: "UserId", who: "an owner or member", list: "members" },
  ] as const;
  for (const { type, id, field, who, list } of named) {
    if (!id) continue;
    const principal = await principalFor(db, { type, id });
    if (principal && can(principal, "write", companyId)) continue;
    throw notFound(
      fieldPrefix + field,
      id,
      `${id} is not ${who} of this company. Use an id from its list of ${list}.`,
    );
  }
}
