import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { users } from "../access/tables.ts";
import { reference, time } from "../platform/database/columns.ts";

/** A person's account at an OpenID provider. */
export const identities = pgTable(
  "identities",
  {
    issuer: text().notNull(),
    subject: text().notNull(),
    userId: reference(() => users.id),
    /** Only to show which account this is. */
    email: text(),
    linkedAt: time().notNull(),
    /** The row stays, so that someone who was removed can't come back as a newcomer. */
    unlinkedAt: time(),
    sealedRefreshToken: text(),
    /** When to ask the provider about them next. Null without a refresh token. */
    checkAt: time(),
  },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    uniqueIndex().on(table.userId).where(sql`unlinked_at is null`),
    index().on(table.checkAt),
  ],
);
