import * as z from "zod";
import { pluginLogLineSchema, pluginSchema } from "../wire/plugin.ts";
import { route } from "./route.ts";

export const pluginRoutes = {
  "GET /companies/:companyId/plugins": route("listPlugins", "manage", "List plugins", {
    reply: z.array(pluginSchema),
  }),
  "GET /companies/:companyId/plugins/:name/logs": route(
    "readPluginLog",
    "manage",
    "Read a plugin's log, oldest line first",
    { reply: z.array(pluginLogLineSchema) },
  ),
  "DELETE /companies/:companyId/plugins/:name": route("removePlugin", "manage", "Remove a plugin"),
};
