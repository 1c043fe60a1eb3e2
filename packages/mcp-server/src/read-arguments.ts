import { parseInput } from "@askthread/shared";
import * as z from "zod";

// Many models fill every field that a schema lists, and some clients turn values into text on the way.

type Schema = z.core.JSONSchema.JSONSchema;
type Fields = Record<string, unknown>;
type Path = PropertyKey[];
/** An optional field that may be filler, such as 0 or []. Only the schema's refusal shows that it is. */
type Doubtful = { path: Path; leaveOut(): void };

const NIL_UUID = "00000000-0000-0000-0000-000000000000";

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isBlank = (value: unknown) => typeof value === "string" && value.trim() === "";

function isFiller(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).every(isFiller);
  return !value || isBlank(value) || value === "null" || value === NIL_UUID;
}

const choicesOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

/** Undefined where the schema takes anything, so that the value is the caller's own. */
function typesOf(schema: Schema): string[] | undefined {
  const types = choicesOf(schema).flatMap((choice) => choice.type);
  return types.every((type) => type !== undefined) ? types : undefined;
}

function fits(value: unknown, types: string[]): boolean {
  if (value === null) return true;
  if (Array.isArray(value)) return types.includes("array");
  return types.includes(typeof value) || (Number.isInteger(value) && types.includes("integer"));
}

/** Reads "5", "true" or JSON text where the schema takes no text, and 5 where it takes no number. */
function asItsType(value: unknown, types: string[]): unknown {
  if (fits(value, types)) return value;
  if (Number.isSafeInteger(value) && types.includes("string")) return String(value);
  if (typeof value !== "string") return value;
  try {
    const parsed: unknown = JSON.parse(/^(true|false)$/i.test(value) ? value.toLowerCase() : value);
    return fits(parsed, types) ? parsed : value;
  } catch {
    return value;
  }
}

function saysNothing(value: unknown, schema: Schema): boolean {
  const types = typesOf(schema);
  if (!types) return false;
  // Where a field has a default and also takes null, null is how a caller turns the default off.
  if (value === null) return !types.includes("null") || (schema.default ?? null) === null;
  // Where null means "no limit", so does a model's 0.
  if (value === 0) return types.includes("null") && schema.default === undefined;
  return isBlank(value) || (value === NIL_UUID && choicesOf(schema).some(({ format }) => format === "uuid"));
}

/** The one choice that can be meant, going by the type and by fields with a fixed value. */
function choiceFor(value: Fields | unknown[], schema: Schema): Schema | undefined {
  const type = Array.isArray(value) ? "array" : "object";
  const ofType = choicesOf(schema).filter((choice) => [choice.type].flat().includes(type));
  if (ofType.length === 1 || Array.isArray(value)) return ofType.length === 1 ? ofType[0] : undefined;
  const named = ofType.filter(({ properties = {} }) =>
    Object.entries(properties).every(
      ([name, field]) => !isFields(field) || !("const" in field) || field.const === value[name],
    ),
  );
  return named.length === 1 ? named[0] : undefined;
}

function tidy(sent: unknown, schema: Schema, path: Path, doubtful: Doubtful[]): unknown {
  const types = typesOf(schema);
  if (!types) return sent;
  const value = asItsType(sent, types);
  if (!Array.isArray(value) && !isFields(value)) return value;

  const { items, properties = {}, additionalProperties, required = [] } = choiceFor(value, schema) ?? {};
  if (Array.isArray(value)) {
    return isFields(items)
      ? value.map((item, index) => tidy(item, items, [...path, index], doubtful))
      : value;
  }
  const fields = { ...value };
  if (isFields(additionalProperties)) {
    for (const name of Object.keys(fields).filter((each) => !Object.hasOwn(properties, each)))
      fields[name] = tidy(fields[name], additionalProperties, [...path, name], doubtful);
  }
  for (const [name, field] of Object.entries(properties)) {
    if (!Object.hasOwn(fields, name) || !isFields(field)) continue;
    fields[name] = tidy(fields[name], field, [...path, name], doubtful);
    // A tool fills in a field with one possible value, such as a payload's version.
    if (required.includes(name) && !("const" in field)) continue;
    const leaveOut = () => delete fields[name];
    // Beside a payload stand names and keys, and "null" would be taken for one. Inside, it may be someone's word.
    const isNullAsText = path.length === 0 && fields[name] === "null" && typesOf(field) !== undefined;
    if (isNullAsText || saysNothing(fields[name], field)) leaveOut();
    else if (isFiller(fields[name])) doubtful.push({ path: [...path, name], leaveOut });
  }
  return fields;
}

/** Every field that has a fault in it or under it. */
function faultyPaths(input: z.ZodType, value: unknown): Set<string> {
  const issues = input.safeParse(value).error?.issues ?? [];
  return new Set(
    issues.flatMap(({ path }) => path.map((_step, index) => path.slice(0, index + 1).join("."))),
  );
}

/** Reads a tool's arguments as the model meant them, or refuses with every faulty field. */
export function argumentReader<Input extends z.ZodObject>(input: Input): (sent: unknown) => z.output<Input> {
  let schema: Schema | undefined;
  return (sent) => {
    schema ??= z.toJSONSchema(input, { io: "input" });
    let doubtful: Doubtful[] = [];
    const value = tidy(sent, schema, [], doubtful);
    // In rounds, because a rule across fields is checked only once each field is sound.
    while (doubtful.length > 0) {
      const faulty = faultyPaths(input, value);
      const isRefused = ({ path }: Doubtful) => faulty.has(path.join("."));
      if (!doubtful.some(isRefused)) break;
      for (const field of doubtful.filter(isRefused)) field.leaveOut();
      doubtful = doubtful.filter((field) => !isRefused(field));
    }
    return parseInput(input, value);
  };
}
