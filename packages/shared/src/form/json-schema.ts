// A flat JSON Schema, of the sort that MCP elicitation uses, as a form's fields.
import * as z from "zod";
import { description, label, notBlank, repeatedIds, rule, unknownIds } from "../fields.ts";
import { FORM_LIMITS, TEXT_LIMITS } from "../limits.ts";
import { type FieldIssue, fieldIssue, quote } from "../refusal.ts";
import { isRecord } from "../same-json.ts";
import type { FormField } from "./form.ts";
import { plainSchema, takesNull } from "./plain-schema.ts";
import { valueIssues } from "./read-form.ts";
import type { FormOption } from "./values.ts";

// Not trimmed: the result gives it back as it is.
const enumValue = z.string().max(TEXT_LIMITS.id).check(notBlank);
const listOf = <S extends z.ZodType>(entry: S) => z.array(entry).min(1).max(FORM_LIMITS.options);
const titled = listOf(
  z.strictObject({
    const: enumValue,
    title: label.optional(),
    description: description.optional(),
    type: z.literal("string").optional(),
  }),
);
const count = z.int().min(0).max(1e9);

export const formValue = z.union(
  [z.string().max(FORM_LIMITS.text), z.number(), z.boolean(), z.array(enumValue).max(FORM_LIMITS.options)],
  { error: "Send text, a number, true or false, or a list of options as text." },
);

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
  default: formValue.optional(),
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

function optionsIn(property: Property): FormOption[] | undefined {
  const { enum: values, enumNames, oneOf, anyOf } = property.items ?? property;
  if (values) return values.map((id, index) => ({ id, label: enumNames?.[index] ?? id }));
  return (oneOf ?? anyOf)?.map(({ const: id, title, description }) => ({
    id,
    label: title ?? id,
    description,
  }));
}

function fieldOf(name: string, property: Property, required: boolean): FormField {
  const { type, format, minLength, maxLength = FORM_LIMITS.text, minItems = 0 } = property;
  // `propertyFaults` checks the default against the field.
  const initial = property.default as never;
  const base = { name, label: property.title ?? name, help: property.description, initial };
  const options = optionsIn(property);
  if (type === "array") {
    const max = Math.min(property.maxItems ?? Infinity, options?.length ?? 0);
    const ticked: string[] = initial ?? [];
    // Defaults that were unticked must come back as an empty list: the asker would put them in for a blank.
    const bounds = { min: minItems, max, optional: !required && (minItems > 0 || ticked.length === 0) };
    return { ...base, ...bounds, type: "multi_choice", options: options ?? [], initial: ticked };
  }
  const field = { ...base, required };
  if (type === "boolean") return { ...field, type: "yes_no" };
  if (type !== "string") {
    const { minimum: min, maximum: max, exclusiveMinimum: above, exclusiveMaximum: below } = property;
    const bounds = { min, max, above, below, multipleOf: property.multipleOf };
    return { ...field, ...bounds, type: "number", integer: type === "integer" };
  }
  if (options) return { ...field, type: "choice", options };
  if (format === "date") return { ...field, type: "date" };
  if (format === "date-time") return { ...field, type: "date_time" };
  const short = Boolean(format) || maxLength <= SHORT_TEXT || SHORT_DEFAULT.test(initial ?? "");
  const text = { ...field, short, minLength, maxLength: Math.min(maxLength, FORM_LIMITS.text) };
  return { ...text, type: "text", format: format === "uri" ? "url" : format };
}

/** Text that can't be longer than this gets a one-line box. */
const SHORT_TEXT = 200;
/** So does text that starts as a few words. A longer default is a draft to edit. */
const SHORT_DEFAULT = /^.{1,40}$/;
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

const unsupported = (keyword: string, why: string): FieldIssue =>
  fieldIssue([keyword], "unsupported_keyword", `A form can't draw "${keyword}" ${why}`, { keyword });

function propertyFaults(property: Property): FieldIssue[] {
  const field = fieldOf("default", property, false);
  const used = [...ANY_PROPERTY, ...(KEYWORDS[field.type] ?? [])];
  const unused = Object.keys(property).filter((keyword) => !used.includes(keyword));
  const advice =
    optionsIn(property) && field.type === "number" ? 'Options need type "string".' : "Leave it out.";
  if (unused.length > 0) return unused.map((keyword) => unsupported(keyword, `on this property. ${advice}`));
  const choices = property.items ?? property;
  const [, second] = ["enum", "oneOf", "anyOf"].filter((keyword) => keyword in choices);
  if (second) return [unsupported(second, "beside another list of options. Send one.")];
  if (property.type === "array" && !optionsIn(property))
    return [unsupported("items", "without options. Give it an enum.")];
  if (choices.enumNames && choices.enumNames.length !== choices.enum?.length)
    return [unsupported("enumNames", "unless it has one name for each entry of enum.")];
  if (isImpossible(field)) return [fieldIssue([], "unanswerable", "No value fits its bounds. Widen them.")];
  const isBlank = property.default === undefined || JSON.stringify(property.default) === "[]";
  return [
    ...repeatedIds(optionsIn(property)?.map(({ id }) => id) ?? [], () => []),
    ...(isBlank ? [] : valueIssues([field], property)),
  ];
}

// A form's values are a plain object, which already has such fields as `constructor`.
// A surface begins the names of its own fields, such as the note, with a colon.
const isReserved = (name: string) => name in Object.prototype || /^(:|\s*$)/.test(name);

/** The faults that reading the schema would hide: it drops `__proto__`, and "or null". */
const faultsAsSent = ({ properties, required }: Record<string, unknown>): FieldIssue[] =>
  Object.entries(isRecord(properties) ? properties : {}).flatMap(([name, property]) => {
    if (isReserved(name) || name.length > FORM_LIMITS.name) {
      const message = `${quote(name)} can't name a field. Use 1 to ${FORM_LIMITS.name} characters with no colon first, and nothing that every JavaScript object has.`;
      return fieldIssue(["properties"], "invalid_format", message, { format: "name" });
    }
    if (!takesNull(property) || ![required].flat().includes(name)) return [];
    const issue = unsupported("null", "in a required field: a blank is left out. Make the field optional.");
    return { ...issue, path: ["properties", name] };
  });

const schemaFields = z.strictObject({
  $schema: z.string().max(TEXT_LIMITS.href).optional(),
  type: z.literal("object"),
  title: label.optional(),
  description: description.optional(),
  properties: z.record(
    z.string(),
    propertyFields.superRefine(rule(propertyFaults), { when: ({ issues }) => issues.length === 0 }),
  ),
  required: z.array(z.string().max(FORM_LIMITS.name)).max(FORM_LIMITS.fields).optional(),
  additionalProperties: z.literal(false).optional(),
});
type FormSchema = z.output<typeof schemaFields>;

function sizeFaults(actual: number, what: string, minimum: number, maximum: number): FieldIssue[] {
  const message = `It has ${actual} ${what}. Send ${minimum} to ${maximum}.`;
  const size = { origin: "array", actual } as const;
  if (actual < minimum) return [fieldIssue(["properties"], "too_small", message, { ...size, minimum })];
  return actual > maximum ? [fieldIssue(["properties"], "too_big", message, { ...size, maximum })] : [];
}

function schemaFaults({ properties, required = [] }: FormSchema): FieldIssue[] {
  const options = Object.values(properties).flatMap((property) => optionsIn(property) ?? []);
  return [
    ...sizeFaults(Object.keys(properties).length, "properties", 1, FORM_LIMITS.fields),
    ...sizeFaults(options.length, "options in all", 0, FORM_LIMITS.allOptions),
    ...unknownIds(required, Object.keys(properties), "properties", (index) => ["required", index]),
  ];
}

export const formSchema = z.preprocess(
  (sent: z.input<typeof schemaFields>, context) => {
    if (!isRecord(sent)) return sent;
    rule(faultsAsSent)(sent, context);
    return plainSchema(sent);
  },
  schemaFields.superRefine(rule(schemaFaults)),
);

export const fieldsOfSchema = ({ properties, required = [] }: FormSchema): FormField[] =>
  Object.entries(properties).map(([name, property]) => fieldOf(name, property, required.includes(name)));
