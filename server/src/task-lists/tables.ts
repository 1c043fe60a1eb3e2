import { boolean, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { onIssue } from "../issues/tables.ts";
import { primaryId, reference, time } from "../platform/database/columns.ts";

export const histories = pgTable(
  "histories",
  {
    id: primaryId(),
    ...onIssue(),
    senderType: text().$type<"user" | "agent">().notNull(),
    senderId: uuid().notNull(),
    name: text().notNull(),
    entryCount: integer().notNull(),
    bytes: integer().notNull(),
    // These three follow from the entries. They are kept so that neither a write nor a list replays them.
    reducerState: text().notNull(),
    completedTasks: integer().notNull(),
    totalTasks: integer().notNull(),
    createdAt: time().notNull(),
    updatedAt: time().notNull(),
  },
  (table) => [uniqueIndex().on(table.issueId, table.senderId, table.name)],
);

export const historyEntries = pgTable(
  "history_entries",
  {
    historyId: reference(() => histories.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    /** Text, so that an entry which is sent again compares equal. */
    json: text().notNull(),
    bearsOnTasks: boolean().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.historyId, table.position] })],
);
