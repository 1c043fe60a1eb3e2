import * as z from "zod/mini";
import { fault } from "../../faults.ts";
import { translations } from "../../locale.ts";
import { type FieldBase, type FieldType, typedLine } from "./field-type.ts";

/** Two options and not a checkbox, which would say no for someone who passed it over. */
export type YesNoField = FieldBase & { type: "yes_no"; label: string; required: boolean; initial?: boolean };

const WORDS = translations({ en: { yes: "Yes", no: "No" }, ja: { yes: "はい", no: "いいえ" } });

const entryOf = (value: boolean) => (value ? "yes" : "no");

export const yesNo: FieldType<YesNoField, boolean> = {
  type: "yes_no",
  value: z.boolean(),
  read(_field, entry) {
    const word = typedLine(entry)?.toLowerCase();
    if (!word) return {};
    if (/^(yes|no|true|false)$/.test(word)) return { value: word === "yes" || word === "true" };
    return { fault: fault("invalid_value", { allowed: ["yes", "no"] }) };
  },
  entryOf,
  faultOf: ({ required }, value) =>
    required && value === undefined ? fault("required", { origin: "selection" }) : undefined,
  lines: ({ label }, value, locale) =>
    value === undefined ? [] : [{ label, text: WORDS[locale][entryOf(value)] }],
  enteredAs: (_field, locale) => ({
    options: Object.entries(WORDS[locale]).map(([id, label]) => ({ id, label })),
  }),
};
