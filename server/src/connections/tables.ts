import type { Connection, Consent, ServiceAuth } from "@askthread/shared";
import { index, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { agents, companyReference } from "../companies/tables.ts";
import { jsonOf, primaryId, reference, time } from "../platform/database/columns.ts";

export const outsideServices = pgTable(
  "outside_services",
  {
    id: primaryId(),
    companyId: companyReference(),
    slug: text().notNull(),
    name: text().notNull(),
    baseUrl: text().notNull(),
    auth: jsonOf<ServiceAuth>().notNull(),
    sealedClientSecret: text(),
    createdAt: time().notNull(),
  },
  (table) => [unique("outside_services_slug_unique").on(table.companyId, table.slug)],
);
export type ServiceRow = typeof outsideServices.$inferSelect;

const serviceReference = () => reference(() => outsideServices.id, { onDelete: "cascade" });

export const connections = pgTable(
  "connections",
  {
    id: primaryId(),
    companyId: companyReference(),
    serviceId: serviceReference(),
    name: text().notNull(),
    status: text().$type<Connection["status"]>().notNull(),
    sealedCredential: text().notNull(),
    /** A lease, held by the one server that is refreshing the token. */
    refreshingUntil: time(),
    createdByUserId: uuid().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.companyId), index().on(table.serviceId)],
);
export type ConnectionRow = typeof connections.$inferSelect;

/** A revoked grant is deleted. The activity log keeps its history. */
export const grants = pgTable(
  "connection_grants",
  {
    id: primaryId(),
    companyId: companyReference(),
    serviceId: serviceReference(),
    connectionId: reference(() => connections.id, { onDelete: "cascade" }),
    agentId: reference(() => agents.id),
    interactionId: uuid().notNull(),
    grantedByUserId: uuid().notNull(),
    createdAt: time().notNull(),
    lastUsedAt: time(),
  },
  (table) => [
    unique("connection_grants_agent_unique").on(table.agentId, table.serviceId),
    index().on(table.companyId),
    index().on(table.connectionId),
  ],
);

/** A card's latest OAuth consent, until one succeeds. */
export const consents = pgTable("connection_consents", {
  interactionId: uuid().primaryKey(),
  companyId: companyReference(),
  serviceId: serviceReference(),
  userId: uuid().notNull(),
  /** Null once the provider has sent the browser back, so that a `state` works once. */
  stateHash: text().unique("connection_consents_state_hash_unique"),
  sealedVerifier: text().notNull(),
  connectionName: text(),
  note: text(),
  state: text().$type<Exclude<Consent["state"], "abandoned">>().notNull(),
  detail: text(),
  startedAt: time().notNull(),
});
