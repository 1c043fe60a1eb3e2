import * as z from "zod";
import { CURRENT_COMPANY } from "../addressing.ts";
import { documentKey, requiredText, slug, uuid } from "../fields.ts";
import { pluginName } from "../wire/plugin.ts";
import type { Route } from "./route.ts";

/** Any other parameter is a UUID. */
const PARAMETERS: Record<string, z.ZodType> = {
  companyId: requiredText(64).toLowerCase().describe(`A company's id, or "${CURRENT_COMPANY}".`),
  issue: requiredText(64).describe("An issue's id, or its identifier such as ACME-1."),
  code: requiredText(64).toUpperCase().describe("The code that the terminal shows."),
  key: documentKey,
  name: pluginName,
  slug,
};

/** What a route's key says. `path` is the part after `/api`, and `params` is missing if it has none. */
export function addressOf(key: string, route: Route): { method: string; path: string; params?: z.ZodObject } {
  const [method = "", path = ""] = key.split(" ");
  const names = path.match(/(?<=:)\w+/g);
  const schemas = names?.map((name) => [name, route.params?.[name] ?? PARAMETERS[name] ?? uuid]);
  return { method, path, params: schemas && z.object(Object.fromEntries(schemas)) };
}
