import { PLUGIN_LIMITS } from "@askthread/plugin-sdk/host";
import { pluginLogLineSchema, pluginName, pluginSchema } from "@askthread/shared";
import * as z from "zod";
import { companyParams } from "../access/principal.ts";
import { operatorsCompany } from "../companies/companies.ts";
import type { Feature } from "../platform/api.ts";
import { SECOND } from "../platform/clock.ts";
import { deliverToPlugins } from "./deliver.ts";
import { addPlugin } from "./install.ts";
import { createLogWriter, readLog } from "./logs.ts";
import { findPlugins, getPlugin, PLUGIN_TOPIC, presentPlugin } from "./plugins.ts";
import { createWorkers } from "./workers.ts";

const PLUGINS = "/companies/:companyId/plugins";
const pluginParams = companyParams.extend({ name: pluginName });

const addPluginSchema = z.object({
  code: z.string().max(PLUGIN_LIMITS.codeBytes).describe("The module that `askthread plugin add` bundles."),
  settings: pluginSchema.shape.settings.default({}).describe("By name. Those left out keep their value."),
});

export const pluginFeature: Feature = (api, services) => {
  const { db, secrets, outbox, chores } = services;
  const workers = createWorkers(services);
  const logs = createLogWriter(services);

  outbox.handle(PLUGIN_TOPIC, deliverToPlugins(services, workers, logs));
  chores.every(SECOND, "save plugins' logs", logs.flush);
  api.addHook("onClose", async () => {
    await workers.stopAll();
    await logs.flush();
  });

  // This runs code on the server's machine, so it takes more than an owner's key.
  api.post(
    `/operator${PLUGINS}`,
    {
      // Written as JSON, code can be twice as long.
      bodyLimit: 2 * PLUGIN_LIMITS.codeBytes,
      schema: {
        summary: "Add a plugin, or replace the one of its name",
        params: companyParams,
        body: addPluginSchema,
        response: { 200: pluginSchema },
      },
    },
    async ({ params, body }) =>
      presentPlugin(
        db,
        secrets,
        await addPlugin(services, await operatorsCompany(db, params.companyId), body),
      ),
  );

  api.get(
    PLUGINS,
    { schema: { summary: "List plugins", params: companyParams, response: { 200: z.array(pluginSchema) } } },
    async ({ companyId }) => {
      const plugins = await findPlugins(db, { companyId: companyId });
      const active = plugins.filter((plugin) => plugin.agentIsActive);
      return Promise.all(active.map((plugin) => presentPlugin(db, secrets, plugin)));
    },
  );

  api.get(
    `${PLUGINS}/:name/logs`,
    {
      schema: {
        summary: "Read a plugin's log, oldest line first",
        params: pluginParams,
        response: { 200: z.array(pluginLogLineSchema) },
      },
    },
    async ({ companyId, params }) => {
      const plugin = await getPlugin(db, companyId, params.name);
      await logs.flush();
      return readLog(db, plugin.agentId);
    },
  );
};
