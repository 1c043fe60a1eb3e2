import type { Actor } from "@askthread/shared";
import { authorize, type Principal } from "../access/principal.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Services } from "../platform/services.ts";
import { recordActivity } from "./activity.ts";

export type Administration = {
  tx: Tx;
  companyId: string;
  now: string;
  /** `action` is `<entity type>.<what happened>`, such as `agent.created`. */
  log(action: `${string}.${string}`, entityId: string, details?: Record<string, unknown>): void;
};

export const administrationIn = (tx: Tx, actor: Actor, companyId: string, now: string): Administration => ({
  tx,
  companyId,
  now,
  log: (action, entityId, details) =>
    recordActivity(tx, { companyId, actor, now, action, entityId, details }),
});

/** Runs, in one transaction, something that only an owner of the company may do. */
export async function administer<T>(
  services: Services,
  principal: Principal,
  companyId: string,
  work: (admin: Administration) => Promise<T>,
): Promise<T> {
  authorize(principal, "manage", companyId);
  return services.transaction((tx) => work(administrationIn(tx, principal, companyId, services.clock.now())));
}
