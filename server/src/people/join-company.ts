import type { MemberRole } from "@askthread/shared";
import { recordActivity } from "../activity/activity.ts";
import type { Tx } from "../platform/database/database.ts";
import { addMember } from "./members.ts";

export async function joinCompany(
  tx: Tx,
  { companyId, userId, role }: { companyId: string; userId: string; role: MemberRole },
  now: string,
): Promise<void> {
  await addMember(tx, { companyId, userId, role }, now);
  recordActivity(tx, {
    companyId,
    actor: { type: "user", id: userId },
    action: "member.joined",
    entityType: "member",
    entityId: userId,
    details: { role },
    now,
  });
}
