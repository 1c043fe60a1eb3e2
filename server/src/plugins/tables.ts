import type { Manifest } from "@askthread/plugin-sdk/host";
import type { PluginLogLine } from "@askthread/shared";
import { index, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { agents, companyReference } from "../companies/tables.ts";
import { jsonOf, reference, sequence, time } from "../platform/database/columns.ts";

export const plugins = pgTable(
  "plugins",
  {
    agentId: uuid()
      .primaryKey()
      .references(() => agents.id),
    companyId: companyReference(),
    name: text().notNull(),
    manifest: jsonOf<Manifest>().notNull(),
    /** The bundled module. It is kept here so that every server of this database runs the same code. */
    code: text().notNull(),
    /** New each time the plugin is added, which tells a server that its running copy is out of date. */
    revisionId: uuid().notNull(),
    /** The settings that were given, as sealed JSON. */
    sealedSettings: text().notNull(),
    lastError: text(),
    createdAt: time().notNull(),
    updatedAt: time().notNull(),
  },
  (table) => [unique("plugins_name_unique").on(table.companyId, table.name)],
);

const pluginReference = () => reference(() => plugins.agentId, { onDelete: "cascade" });

export const pluginStore = pgTable(
  "plugin_store",
  { agentId: pluginReference(), key: text().notNull(), json: text().notNull() },
  (table) => [primaryKey({ columns: [table.agentId, table.key] })],
);

export const pluginLogLines = pgTable(
  "plugin_log_lines",
  {
    agentId: pluginReference(),
    position: sequence(),
    source: text().$type<PluginLogLine["source"]>().notNull(),
    text: text().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.agentId, table.position)],
);
