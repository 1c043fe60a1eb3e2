import { notFound } from "@askthread/shared";
import { and, eq } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "./database.ts";

/** A page's cursor is the id of the row before it. This finds that row's place in the order. */
export async function cursorPlace<Order extends PgColumn>(
  db: Db,
  table: PgTable & { id: PgColumn; companyId: PgColumn },
  order: Order,
  cursor: { companyId: string; id: string },
): Promise<Order["_"]["data"]> {
  const [row] = await db
    .select({ place: order as PgColumn })
    .from(table)
    .where(and(eq(table.id, cursor.id), eq(table.companyId, cursor.companyId)));
  if (!row)
    throw notFound(
      "after",
      cursor.id,
      `${cursor.id} is not in this list. Send the id of the last entry that you got.`,
    );
  return row.place;
}
