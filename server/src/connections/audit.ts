import { type ActivityDraft, recordActivity } from "../activity/activity.ts";
import type { Tx } from "../platform/database/database.ts";
import { announce } from "../platform/signals.ts";

/** Who acts, and when. */
export type Moment = Pick<ActivityDraft, "actor" | "now">;

export const announceChange = (tx: Tx, companyId: string) =>
  announce(tx, companyId, { scope: "connections" });

/** Logs what happened to a service or a connection, and tells open boards. */
export function audit(
  tx: Tx,
  { actor, now }: Moment,
  action: `${"service" | "connection"}.${string}`,
  { id, companyId }: { id: string; companyId: string },
  details: ActivityDraft["details"],
): void {
  recordActivity(tx, { companyId, actor, now, action, entityId: id, details });
  announceChange(tx, companyId);
}
