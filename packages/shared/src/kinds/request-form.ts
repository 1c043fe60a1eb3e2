import * as z from "zod";
import { buttonLabel, markdown, prompt, unknownIds, version } from "../fields.ts";
import { fieldsOfSchema, formSchema, formValue } from "../form/json-schema.ts";
import { valueIssues, valueLines } from "../form/read-form.ts";
import { FORM_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";

const values = z.record(z.string(), formValue);
type Values = z.output<typeof values>;

const EXAMPLE_VALUES = { amount: 420.5, reason: "damaged", payBy: "2027-03-01", notify: true };

export const requestForm = defineKind({
  name: "request_form",
  payload: z.strictObject({
    ...payloadFields,
    prompt,
    detailsMarkdown: markdown.nullish(),
    submitLabel: buttonLabel.nullish(),
    schema: formSchema,
  }),
  answers: { respond: { values } },
  result: z.object({ version, outcome: z.literal("answered"), values }),
  words: translations({
    en: {
      name: "Form",
      submit: "Send",
      filled: (count: number, total: number) => `${count} of ${total} filled in`,
    },
    ja: {
      name: "フォーム",
      submit: "送信",
      filled: (count: number, total: number) => `${total}項目中${count}項目を入力`,
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve({ schema }, { values: sent }) {
    const fields = fieldsOfSchema(schema);
    const [names, known] = [Object.keys(sent), Object.keys(schema.properties)];
    const issues = [
      ...unknownIds(names, known, "payload.schema.properties", (at) => ["values", names[at] ?? ""]),
      ...valueIssues(fields, sent, ["values"]),
    ];
    if (issues.length > 0) return { issues };

    const values: Values = {};
    for (const field of fields) {
      const value = sent[field.name];
      if (value === undefined || (typeof value === "string" && !value.trim())) continue;
      const inOrder = "options" in field && Array.isArray(value);
      values[field.name] = inOrder
        ? field.options.map(({ id }) => id).filter((id) => value.includes(id))
        : value;
    }
    return { status: "answered", result: { version: 1, outcome: "answered", values } };
  },

  describe: ({ prompt, detailsMarkdown, submitLabel, schema }, words) => ({
    text: prompt,
    markdown: [detailsMarkdown, schema.title, schema.description].filter(Boolean).join("\n\n") || undefined,
    fields: fieldsOfSchema(schema),
    actions: [
      {
        action: "respond",
        label: submitLabel ?? words.submit,
        tone: "primary",
        sends: Object.keys(schema.properties),
      },
    ],
  }),

  toAnswer: (_payload, _action, values) => ({ values }),
  toValues: (_payload, { values }) => values,

  summarize: ({ schema }, { values }, words) =>
    words.filled(Object.keys(values).length, Object.keys(schema.properties).length),

  itemize: ({ schema }, { values }, _words, locale) => valueLines(fieldsOfSchema(schema), values, locale),

  guide: {
    useWhen: "You need typed values, such as an amount, a date or an address.",
    notWhen: "You need a yes or a no to a plan: a form approves nothing.",
    rules: [
      "`schema` is a flat JSON Schema. A property is a string (with enum, or format email, uri, date or date-time), number, integer, boolean, or array of an enum. No pattern or nesting.",
      "`result.values` lacks what was left blank. A default only fills the box in.",
    ],
    example: {
      version: 1,
      prompt: "What should we refund on order 1057?",
      schema: {
        type: "object",
        properties: {
          amount: { type: "number", title: "Amount in USD", minimum: 1, maximum: 500 },
          reason: { type: "string", title: "Reason", enum: ["late", "damaged"] },
          payBy: { type: "string", title: "Pay by", format: "date" },
          notify: { type: "boolean", title: "Tell the customer?" },
        },
        required: ["amount", "reason"],
      },
    },
    exampleAnswer: { action: "respond", values: EXAMPLE_VALUES },
    expected: {
      entries: { amount: "420.5", reason: "damaged", payBy: "2027-03-01", notify: "yes" },
      result: { version: 1, outcome: "answered", values: EXAMPLE_VALUES },
      summary: "4 of 4 filled in",
    },
    largest() {
      const sorts = [
        { type: "integer", minimum: 1 },
        { type: "string", format: "date-time" },
        { type: "string", format: "email" },
        { type: "array", items: { enum: ["Red", "Green", "Blue"] as string[] } },
        { type: "string" },
      ] as const;
      const properties = Array.from({ length: FORM_LIMITS.fields }, (_, index) => [
        `field${index + 1}`,
        { ...sorts[index % sorts.length], title: `Field ${index + 1}` },
      ]);
      return {
        version: 1,
        prompt: "Fill in the survey",
        schema: { type: "object", properties: Object.fromEntries(properties) },
      };
    },
  },
});
