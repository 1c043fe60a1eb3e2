import type { ChannelDelivery, listChannelDeliveriesQuery } from "@askthread/shared";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import type * as z from "zod";
import { issues } from "../issues/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { channelMessages as messages } from "./tables.ts";

/** One card's messages, or else those that are failing. Newest first. */
export function listDeliveries(
  db: Db,
  companyId: string,
  query: z.output<typeof listChannelDeliveriesQuery>,
): Promise<ChannelDelivery[]> {
  const { id, channelId, interactionId, state, shows, answeredHere, lastError, whySkipped, updatedAt } =
    messages;
  const wanted = query.interactionId ? eq(interactionId, query.interactionId) : isNotNull(lastError);
  return db
    .select({
      id,
      channelId,
      interactionId,
      issueIdentifier: issues.identifier,
      state,
      shows,
      answeredHere,
      lastError,
      whySkipped,
      updatedAt,
    })
    .from(messages)
    .innerJoin(issues, eq(issues.id, messages.issueId))
    .where(and(eq(messages.companyId, companyId), wanted))
    .orderBy(desc(messages.position))
    .limit(query.limit);
}
