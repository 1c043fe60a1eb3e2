// What the conformance suite asks of a kind's schemas. Each rule lists its faults, and says how to mend them.
import * as z from "zod";
import type { AnyKind } from "../kinds/types.ts";
import { TEXT_LIMITS } from "../limits.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Part = { path: string; name: string; schema: JsonSchema };

const isSchema = (value: unknown): value is JsonSchema => typeof value === "object" && value !== null;

function partsOf(schema: JsonSchema, path: string, name = ""): Part[] {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap((each) => partsOf(each, path, name));
  const fields = Object.entries(schema.properties ?? {}).flatMap(([field, each]) =>
    isSchema(each) ? partsOf(each, `${path}.${field}`, field) : [],
  );
  const entries = isSchema(schema.items) ? partsOf(schema.items, `${path}[]`) : [];
  const values =
    schema.propertyNames && isSchema(schema.additionalProperties)
      ? partsOf(schema.additionalProperties, `${path}[key]`)
      : [];
  return [{ path, name, schema }, ...fields, ...entries, ...values];
}

/** A schema and all that is nested in it, each with its path. */
export const schemaParts = (schema: z.ZodType, path: string): Part[] =>
  partsOf(z.toJSONSchema(schema, { io: "input" }), path);

const answerParts = (kind: AnyKind) =>
  Object.entries(kind.answers).flatMap(([action, schema]) => schemaParts(schema, `answers.${action}`));

const inputParts = (kind: AnyKind) => [...schemaParts(kind.payload, "payload"), ...answerParts(kind)];

export function versionFaults(kind: AnyKind): string[] {
  const roots = [...schemaParts(kind.payload, "payload"), ...schemaParts(kind.result, "result")].filter(
    (part) => part.path === "payload" || part.path === "result",
  );
  return roots.flatMap(({ path, schema: { properties = {} } }) => {
    const { version, target, supersedeOnUserComment } = properties;
    const versioned = isSchema(version) && version.const === 1;
    if (path === "result") return versioned ? [] : ["Add `version` from fields.ts to every result."];
    return versioned && target && supersedeOnUserComment ? [] : ["Spread `payloadFields` into the payload."];
  });
}

export const strictnessFaults = (kind: AnyKind): string[] =>
  inputParts(kind)
    .filter(
      ({ schema }) =>
        schema.type === "object" && !schema.propertyNames && schema.additionalProperties !== false,
    )
    .map(({ path }) => `${path} lets unknown fields through. Use z.strictObject.`);

function missingBound(schema: JsonSchema): string | undefined {
  if (schema.enum || schema.const !== undefined) return;
  const types = [schema.type].flat();
  if (types.includes("array") && schema.maxItems === undefined) return "Use keyedList or distinctList";
  if (types.includes("string") && schema.maxLength === undefined && !schema.pattern) {
    return "Use a text field from fields.ts";
  }
  const { minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = schema;
  if (
    types.includes("integer") &&
    (minimum === Number.MIN_SAFE_INTEGER || maximum === Number.MAX_SAFE_INTEGER)
  ) {
    return "Add .min() and .max()";
  }
}

export const boundFaults = (kind: AnyKind): string[] =>
  inputParts(kind).flatMap(({ path, schema }) => {
    const fix = missingBound(schema);
    return fix ? [`${path} has no limit. ${fix}.`] : [];
  });

const SHARED_TEXTS = ["label", "description", "prompt"] as const;

export const textLimitFaults = (kind: AnyKind): string[] =>
  schemaParts(kind.payload, "payload").flatMap(({ path, name, schema }) => {
    const shared = SHARED_TEXTS.find((each) => each === name);
    if (!shared || (schema.maxLength ?? TEXT_LIMITS[shared]) >= TEXT_LIMITS[shared]) return [];
    return [`${path} takes less than other kinds do. Use \`${shared}\` from fields.ts.`];
  });

/** These mean the same on every card. */
const COMMON_ANSWER_FIELDS = ["note", "reason"];

const ownAnswerFields = (kind: AnyKind) =>
  answerParts(kind)
    .filter(({ path }) => /^answers\.\w+\.\w+$/.test(path))
    .map(({ name }) => name)
    .filter((name) => !COMMON_ANSWER_FIELDS.includes(name));

/** An answer meant for one kind must be refused by any other, which shared field names would defeat. */
export function borrowedFieldFaults(kind: AnyKind, registry: readonly AnyKind[]): string[] {
  const own = new Set(ownAnswerFields(kind));
  return registry
    .filter((other) => other.name !== kind.name)
    .flatMap((other) =>
      [...new Set(ownAnswerFields(other))]
        .filter((field) => own.has(field))
        .map((field) => `${other.name} also has the answer field ${field}. Rename it in the newer kind.`),
    );
}

export function largestFaults(kind: AnyKind): string[] {
  const parsed = kind.payload.safeParse(kind.guide.largest());
  if (!parsed.success) return [`Mend guide.largest(): ${z.prettifyError(parsed.error)}`];
  const largest: Record<string, unknown> = parsed.data;
  return schemaParts(kind.payload, "payload").flatMap(({ path, name, schema: { maxItems, items } }) => {
    const list = largest[name];
    const holdsEntries = path === `payload.${name}` && isSchema(items) && items.type === "object";
    if (!holdsEntries || (Array.isArray(list) && list.length === maxItems)) return [];
    return [`Give ${path} all ${maxItems} entries in guide.largest().`];
  });
}
