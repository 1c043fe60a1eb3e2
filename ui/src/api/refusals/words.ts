import type { Translations } from "@askthread/shared";

export type Words = Translations<string>;

/** Words for every name, from the values that come with it. */
export type WordsFor<Values> = { [Name in keyof Values]: Words | ((values: Values[Name]) => Words) };

/** The words for a name from the server, which may be newer than this page. */
export function lookUp(table: object, name: unknown, values: unknown = {}): Words | undefined {
  if (typeof name !== "string" || !Object.hasOwn(table, name)) return undefined;
  const entry = (table as WordsFor<Record<string, unknown>>)[name];
  return typeof entry === "function" ? entry(values) : entry;
}
