import {
  type ChannelDelivery,
  channelDeliverySchema,
  type listChannelDeliveriesQuery,
} from "@askthread/shared";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import type * as z from "zod";
import { issues } from "../issues/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { fieldsOf } from "../platform/fields.ts";
import { channelMessages as messages } from "./tables.ts";

/** One card's messages, or else those that are failing. Newest first. */
export function listDeliveries(
  db: Db,
  companyId: string,
  query: z.output<typeof listChannelDeliveriesQuery>,
): Promise<ChannelDelivery[]> {
  const { interactionId } = query;
  const wanted = interactionId ? eq(messages.interactionId, interactionId) : isNotNull(messages.lastError);
  return db
    .select(fieldsOf(channelDeliverySchema, { ...messages, issueIdentifier: issues.identifier }))
    .from(messages)
    .innerJoin(issues, eq(issues.id, messages.issueId))
    .where(and(eq(messages.companyId, companyId), wanted))
    .orderBy(desc(messages.position))
    .limit(query.limit);
}
