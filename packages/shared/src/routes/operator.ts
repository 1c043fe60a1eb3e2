import * as z from "zod";
import { PLUGIN_CODE_BYTES } from "../limits.ts";
import { copiedDatabaseSchema, diagnosisSchema, loginReplySchema, personSchema } from "../wire/operator.ts";
import { issuedKeySchema } from "../wire/people.ts";
import { addPluginSchema, pluginSchema } from "../wire/plugin.ts";
import { route } from "./route.ts";

export const operatorRoutes = {
  "GET /operator/status": route("checkOperatorToken", "operator", "Check the operator token"),
  "GET /operator/diagnosis": route(
    "diagnose",
    "operator",
    "What `askthread doctor` finds inside the server",
    { reply: diagnosisSchema },
  ),
  "POST /operator/backup": route(
    "backUp",
    "operator",
    "For `askthread backup`: stream a backup, or copy the embedded database for it to read",
    { reply: copiedDatabaseSchema, media: ["application/gzip"] },
  ),
  "POST /operator/sign-in-links": route(
    "createOperatorSignInLink",
    "operator",
    "Have the server print a sign-in link or, if it trusts its data directory, return one",
    { body: personSchema.extend({ qr: z.boolean().default(false) }), reply: loginReplySchema },
  ),
  "POST /operator/keys": route("createOperatorKey", "operator", "Issue a key like owner.key", {
    body: personSchema,
    reply: issuedKeySchema,
  }),
  "POST /operator/companies/:companyId/plugins": route(
    "addPlugin",
    "operator",
    "Add a plugin, or replace the one of its name",
    {
      body: addPluginSchema,
      reply: pluginSchema,
      // Written as JSON, code can be twice as long.
      bodyLimit: 2 * PLUGIN_CODE_BYTES,
    },
  ),
  "POST /operator/companies/:companyId/runner-key": route(
    "getRunnerKey",
    "operator",
    "Get the key that runners on the server's machine share",
    { reply: z.object({ token: z.string() }) },
  ),
};
