// A flat JSON Schema, of the sort that MCP elicitation uses, as a form's fields.
import * as z from "zod";
import { description, label, repeatedIds, rule, unknownIds } from "../fields.ts";
import { FORM_LIMITS, TEXT_LIMITS } from "../limits.ts";
import { type FieldIssue, quote } from "../refusal.ts";
import type { FormField } from "./form.ts";
import { valueIssues } from "./read-form.ts";
import type { FormOption } from "./values.ts";

// Not trimmed: the result gives it back as it is.
const enumValue = z.string().min(1).max(TEXT_LIMITS.id);
const listOf = <S extends z.ZodType>(entry: S) => z.array(entry).min(1).max(FORM_LIMITS.options);
const titled = listOf(
  z.strictObject({
    const: enumValue,
    title: label.optional(),
    description: description.optional(),
    type: z.literal("string").optional(),
  }),
);
const count = z
  .int()
  .min(0)
  .max(Number.MAX_SAFE_INTEGER - 1);

const choiceKeywords = {
  enum: listOf(enumValue).optional(),
  enumNames: listOf(label).optional(),
  oneOf: titled.optional(),
  anyOf: titled.optional(),
};
const numberKeywords = {
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  multipleOf: z.number().positive().optional(),
};

const propertyFields = z.strictObject({
  type: z.enum(["string", "number", "integer", "boolean", "array"]),
  title: label.optional(),
  description: description.optional(),
  default: z
    .union([
      z.string().max(FORM_LIMITS.text),
      z.number(),
      z.boolean(),
      z.array(enumValue).max(FORM_LIMITS.options),
    ])
    .optional(),
  format: z.enum(["email", "uri", "date", "date-time"]).optional(),
  minLength: count.optional(),
  maxLength: count.optional(),
  ...numberKeywords,
  ...choiceKeywords,
  items: z.strictObject({ type: z.literal("string").optional(), ...choiceKeywords }).optional(),
  minItems: count.optional(),
  maxItems: count.optional(),
  uniqueItems: z.literal(true).optional(),
});
type Property = z.output<typeof propertyFields>;
type Choices = NonNullable<Property["items"]>;

function optionsIn({
  enum: values,
  enumNames,
  oneOf,
  anyOf,
}: Omit<Choices, "type">): FormOption[] | undefined {
  if (values) return values.map((id, index) => ({ id, label: enumNames?.[index] ?? id }));
  return (oneOf ?? anyOf)?.map((each) => ({
    id: each.const,
    label: each.title ?? each.const,
    description: each.description,
  }));
}

function fieldOf(name: string, property: Property, required: boolean): FormField {
  const { type, format, minLength, maxLength = FORM_LIMITS.text, minItems = 0 } = property;
  // `propertyFaults` checks the default against the field.
  const base = {
    name,
    label: property.title ?? name,
    help: property.description,
    required,
    initial: property.default as never,
  };
  const options = optionsIn(property.items ?? property);
  if (type === "boolean") return { ...base, type: "yes_no" };
  if (type === "number" || type === "integer") {
    const {
      minimum: min,
      maximum: max,
      exclusiveMinimum: above,
      exclusiveMaximum: below,
      multipleOf,
    } = property;
    return { ...base, type: "number", integer: type === "integer", min, max, above, below, multipleOf };
  }
  if (type === "array") {
    const max = Math.min(property.maxItems ?? Infinity, options?.length ?? 0);
    return {
      ...base,
      type: "multi_choice",
      options: options ?? [],
      initial: base.initial ?? [],
      min: minItems,
      max,
      optional: !required,
    };
  }
  if (options) return { ...base, type: "choice", options };
  if (format === "date") return { ...base, type: "date" };
  if (format === "date-time") return { ...base, type: "date_time" };
  const short = Boolean(format) || maxLength <= SHORT_TEXT;
  const field = { ...base, short, minLength, maxLength: Math.min(maxLength, FORM_LIMITS.text) };
  return { ...field, type: "text", format: format === "uri" ? "url" : format };
}

/** Text that can't be longer than this gets a one-line box. */
const SHORT_TEXT = 200;
const ANY_PROPERTY = ["type", "title", "description", "default"];
/** The other keywords that go into a field of each type. */
const KEYWORDS: Partial<Record<FormField["type"], string[]>> = {
  number: Object.keys(numberKeywords),
  choice: Object.keys(choiceKeywords),
  multi_choice: ["items", "minItems", "maxItems", "uniqueItems"],
  date: ["format"],
  date_time: ["format"],
  text: ["format", "minLength", "maxLength"],
};

/** Whether the bounds leave nothing that a person could enter. */
function isImpossible(field: FormField): boolean {
  if (field.type === "text") return Math.max(field.minLength ?? 0, 1) > field.maxLength;
  if (field.type === "multi_choice") return field.min > field.max || field.max === 0;
  if (field.type !== "number") return false;
  const { min = -Infinity, max = Infinity, above = -Infinity, below = Infinity } = field;
  const [low, high] = [Math.max(min, above), Math.min(max, below)];
  const step = field.multipleOf ?? Number(field.integer);
  if (!Number.isFinite(low + high)) return false;
  const candidates = step
    ? [0, 1, 2].map((more) => (Math.floor(low / step) + more) * step)
    : [(low + high) / 2];
  const isWithin = (value: number) => value >= min && value <= max && value > above && value < below;
  return !candidates.some((value) => isWithin(Number(value.toPrecision(15))));
}

const unsupported = (keyword: string, why: string): FieldIssue => ({
  code: "unsupported_keyword",
  values: { keyword },
  path: [keyword],
  message: `A form can't draw "${keyword}" ${why}`,
});

function propertyFaults(property: Property): FieldIssue[] {
  const field = fieldOf("default", property, false);
  const used = [...ANY_PROPERTY, ...(KEYWORDS[field.type] ?? [])];
  const unused = Object.keys(property).filter((keyword) => !used.includes(keyword));
  if (unused.length > 0)
    return unused.map((keyword) => unsupported(keyword, "on this property. Leave it out."));
  const choices = property.items ?? property;
  const [, second] = ["enum", "oneOf", "anyOf"].filter((keyword) => keyword in choices);
  if (second) return [unsupported(second, "beside another list of options. Send one.")];
  if (property.type === "array" && !optionsIn(choices))
    return [unsupported("items", "without options. Give it an enum.")];
  if (choices.enumNames && choices.enumNames.length !== choices.enum?.length)
    return [unsupported("enumNames", "unless it has one name for each entry of enum.")];
  if (isImpossible(field))
    return [{ code: "unanswerable", values: {}, path: [], message: "No value fits its bounds. Widen them." }];
  const isBlank = property.default === undefined || JSON.stringify(property.default) === "[]";
  return [
    ...repeatedIds(optionsIn(choices)?.map(({ id }) => id) ?? [], () => []),
    ...(isBlank ? [] : valueIssues([field], property)),
  ];
}

// A form's values are a plain object, which already has such fields as `constructor`.
// A surface begins the names of its own fields, such as the note, with a colon.
const nameFaults = (properties: unknown): FieldIssue[] =>
  Object.keys(properties ?? {})
    .filter((name) => name in Object.prototype || /^(:|\s*$)/.test(name) || name.length > FORM_LIMITS.name)
    .map((name) => ({
      code: "invalid_format",
      values: { format: "name" },
      path: [],
      message: `${quote(name)} can't name a field. Use 1 to ${FORM_LIMITS.name} characters that JavaScript's objects don't, with no colon first.`,
    }));

const schemaFields = z.strictObject({
  $schema: z.string().max(TEXT_LIMITS.href).optional(),
  type: z.literal("object"),
  title: label.optional(),
  description: description.optional(),
  properties: z.preprocess(
    (properties: Record<string, z.input<typeof propertyFields>>, context) => {
      // Before the record is read, which would drop `__proto__` unseen.
      rule(nameFaults)(properties, context);
      return properties;
    },
    z.record(
      z.string(),
      propertyFields.superRefine(rule(propertyFaults), { when: ({ issues }) => issues.length === 0 }),
    ),
  ),
  required: z.array(z.string().max(FORM_LIMITS.name)).max(FORM_LIMITS.fields).optional(),
  additionalProperties: z.literal(false).optional(),
});
export type FormSchema = z.output<typeof schemaFields>;

function schemaFaults({ properties, required = [] }: FormSchema): FieldIssue[] {
  const actual = Object.keys(properties).length;
  const message = `It has ${actual} properties. Send 1 to ${FORM_LIMITS.fields}.`;
  const size = { path: ["properties"], message };
  if (actual === 0) return [{ ...size, code: "too_small", values: { origin: "array", minimum: 1, actual } }];
  if (actual > FORM_LIMITS.fields)
    return [{ ...size, code: "too_big", values: { origin: "array", maximum: FORM_LIMITS.fields, actual } }];
  return unknownIds(required, Object.keys(properties), "properties", (index) => ["required", index]);
}

export const formSchema = schemaFields.superRefine(rule(schemaFaults));

export const fieldsOfSchema = ({ properties, required = [] }: FormSchema): FormField[] =>
  Object.entries(properties).map(([name, property]) => fieldOf(name, property, required.includes(name)));
