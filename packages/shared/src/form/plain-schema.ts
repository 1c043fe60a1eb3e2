// Pydantic and Zod have longer ways to write what a form can draw. All else stays as it is, to be checked.
import { isRecord } from "../same-json.ts";

type Schema = Record<string, unknown>;

function withoutRef(schema: Schema, $defs: unknown): Schema {
  const { $ref, ...own } = schema;
  const named = Object.entries($defs ?? {}).find(([name]) => $ref === `#/$defs/${name}`)?.[1];
  if (!isRecord(named) || !named.enum) return schema;
  // An enum's own title is its class's name, and would label all fields of that class alike.
  const { title, ...options } = named;
  return { ...options, ...own };
}

export const takesNull = (property: unknown): boolean =>
  isRecord(property) &&
  [property.type, property.anyOf].flat().some((each) => (isRecord(each) ? each.type : each) === "null");

/** "Or null" says that a field may be left blank, and `default: null` that it starts so. */
function withoutNull({ ...schema }: Schema): Schema {
  if (schema.default === null) delete schema.default;
  if (!takesNull(schema)) return schema;
  const { anyOf, ...own } = schema;
  const choices = Array.isArray(anyOf) ? anyOf : [own.type].flat().map((type) => ({ type }));
  const [only, ...more] = choices.filter((each) => !takesNull(each));
  return more.length > 0 ? schema : { ...own, ...only };
}

function plainProperty(given: unknown, $defs: unknown): unknown {
  if (!isRecord(given)) return given;
  const property = withoutRef(withoutNull(given), $defs);
  if (isRecord(property.items)) property.items = withoutRef(property.items, $defs);
  // A union of literals has its type on each of them.
  if (Array.isArray(property.anyOf)) property.type ??= property.anyOf[0]?.type;
  return property;
}

export function plainSchema({ $defs, ...schema }: Schema): Schema {
  if (!isRecord(schema.properties)) return schema;
  const plain = Object.entries(schema.properties).map(([name, each]) => [name, plainProperty(each, $defs)]);
  return { ...schema, properties: Object.fromEntries(plain) };
}
