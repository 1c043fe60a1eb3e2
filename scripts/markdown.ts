// Markdown for the pages that are made from schemas.
import * as z from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export const code = (text: unknown) => `\`${text}\``;
export const json = (value: unknown) => `\`\`\`json\n${JSON.stringify(value, null, 2)}\n\`\`\``;
export const row = (...cells: string[]) => `| ${cells.join(" | ")} |`;
export const table = (headings: string[], rows: string[]) =>
  [row(...headings), row(...headings.map(() => "---")), ...rows].join("\n");

const asSchema = (value: unknown): JsonSchema => (typeof value === "object" && value ? { ...value } : {});
const withoutNull = (schema: JsonSchema) => schema.anyOf?.find((each) => each.type !== "null") ?? schema;
const figure = (count = 0) => count.toLocaleString("en");

function valueInWords(schema: JsonSchema): string {
  const [type] = [schema.type].flat();
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (type === "array" && !schema.maxItems) return "list";
  if (type === "array") return `list of ${figure(schema.minItems)} to ${figure(schema.maxItems)}`;
  if (type === "integer" && Number(schema.maximum) >= 2 ** 31 - 1) return "whole number";
  if (type === "integer") return `${schema.minimum} to ${schema.maximum}`;
  if (type === "boolean") return "true or false";
  if (schema.maxLength) return `text, up to ${figure(schema.maxLength)}`;
  if (type === "string") return schema.format === "uuid" ? "UUID" : (schema.format ?? "text");
  return type ?? "object";
}

type Field = { path: string; schema: JsonSchema; required: boolean };

function fieldsOf(parent: JsonSchema, prefix = ""): Field[] {
  return Object.entries(parent.properties ?? {}).flatMap(([name, given]) => {
    const schema = asSchema(given);
    const value = withoutNull(schema);
    return [
      { path: prefix + name, schema, required: parent.required?.includes(name) ?? false },
      ...fieldsOf(value, `${prefix}${name}.`),
      ...fieldsOf(asSchema(value.items), `${prefix}${name}[].`),
    ];
  });
}

/** One row for each field, nested ones included. A union gives one table for each of its members. */
function tables(headings: string[], whole: JsonSchema, lastCell: (field: Field) => string, omitted = {}) {
  const members = whole.oneOf ?? whole.anyOf ?? [whole];
  const rowsOf = (member: JsonSchema) =>
    fieldsOf(member)
      .filter(({ path }) => !(path.replace(/\W.*/, "") in omitted))
      .map((field) => row(code(field.path), valueInWords(withoutNull(field.schema)), lastCell(field)));
  return members.map((member) => table(headings, rowsOf(member))).join("\n\n");
}

function defaultOf({ schema, required }: Field): string {
  if (required) return "required";
  return schema.default === undefined ? "" : code(JSON.stringify(schema.default));
}

function absenceOf({ schema, required }: Field): string {
  if (!required) return "left out";
  const types = [schema, ...(schema.anyOf ?? [])].flatMap((each) => each.type);
  return types.includes("null") ? "null" : "";
}

/** The fields of something that a caller sends. */
export const fieldTables = (heading: string, schema: z.ZodType, omitted?: object): string =>
  tables([heading, "Value", "Default"], z.toJSONSchema(schema, { io: "input" }), defaultOf, omitted);

/** The fields of something that a caller gets. */
export const replyTables = (heading: string, schema: z.ZodType): string =>
  tables([heading, "Value", "May be"], z.toJSONSchema(schema), absenceOf);
