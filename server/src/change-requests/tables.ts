import type { ClarifierReport, Locale } from "@askthread/shared";
import { index, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { agents, companyReference, projects } from "../companies/tables.ts";
import { onIssue } from "../issues/tables.ts";
import { jsonOf, primaryId, reference, sequence, time } from "../platform/database/columns.ts";

/** What makes an issue a change request. Its requirements are in a document, and its state is derived. */
export const changeRequests = pgTable(
  "change_requests",
  {
    id: primaryId(),
    position: sequence(),
    ...onIssue(),
    projectId: uuid().references(() => projects.id, { onDelete: "set null" }),
    text: text().notNull(),
    locale: text().$type<Locale>().notNull(),
    /** Only the confirm route sets this, so no other card can pass for a confirmation. */
    confirmationCardId: uuid(),
    clarifierReport: jsonOf<ClarifierReport & { agentId: string }>(),
    createdAt: time().notNull(),
  },
  (table) => [uniqueIndex().on(table.issueId), index().on(table.companyId, table.position)],
);

/** The agent that each company's built-in clarifier works as. */
export const clarifiers = pgTable("clarifiers", {
  companyId: companyReference().primaryKey(),
  agentId: reference(() => agents.id),
});
