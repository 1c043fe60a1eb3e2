// The one place where a form's entries are read, checked and put in words. Each field's type does its part.
import { type Fault, fault, faultText } from "../faults.ts";
import type { Locale } from "../locale.ts";
import { schemaIssues } from "../parse.ts";
import { type FieldIssue, quote } from "../refusal.ts";
import * as all from "./field-types/all.ts";
import type { FieldType } from "./field-types/field-type.ts";
import { type Form, type FormControl, type FormField, fieldsSentBy } from "./form.ts";
import { type Entry, type FieldValues, type FormValues, type ResultLine, textValue } from "./values.ts";

type Value = FieldValues[string];
type AnyField = FormField & { standsFor?: FormField };

/** Far more than a number or a date needs. */
const LINE_LENGTH = 200;

const TYPES = new Map<string, unknown>(Object.values(all).map((each) => [each.type, each]));

/** The field that a control stands for, with its type. */
function behind(control: AnyField) {
  const field = control.standsFor ?? control;
  return { field, type: TYPES.get(field.type) as FieldType<FormField, NonNullable<Value>> };
}

/** A value as its control holds it. */
export function entryOf(control: AnyField, value: Value): Entry {
  const { entryOf } = behind(control).type;
  return value !== undefined && entryOf ? entryOf(value) : (value as Entry);
}

export function controlOf(field: FormField, locale: Locale): FormControl {
  const how = behind(field).type.enteredAs?.(field, locale);
  if (!how) return field as FormControl;
  const { name, label, help, required, initial } = field as all.NumberField;
  const common = { name, label, required, initial: textValue(entryOf(field, initial)), standsFor: field };
  if ("options" in how) return { ...common, type: "choice", help, options: how.options };
  const { hint, placeholder } = how;
  const box = { type: "text", short: true, maxLength: LINE_LENGTH, placeholder } as const;
  return { ...common, ...box, help: [help, hint].filter(Boolean).join("\n") };
}

export const initialValues = (form: Form): FormValues =>
  Object.fromEntries(
    form.fields.flatMap((field) => ("initial" in field ? [[field.name, field.initial]] : [])),
  );

/** The same, for a surface that doesn't show an order as it stands: where it starts is nobody's answer. */
export const defaultValues = (form: Form): FormValues =>
  initialValues({ ...form, fields: form.fields.filter(({ type }) => type !== "order") });

/** What an entry means. `timeZone` is the person's, where the surface knows it. */
export function readEntry(
  control: AnyField,
  entry: Entry,
  timeZone?: string,
): { value?: Value; fault?: Fault } {
  const { field, type } = behind(control);
  const actual = textValue(entry)?.length ?? 0;
  if (type.enteredAs && actual > LINE_LENGTH)
    return { fault: { code: "too_big", values: { origin: "string", maximum: LINE_LENGTH, actual } } };
  return type.read(field, entry, timeZone);
}

/** The entries, spelt so that they mean the same anywhere. A surface that knows its person's time zone starts here. */
export function inTimeZone(form: Form, entries: FormValues, timeZone?: string): FormValues {
  const spelt = form.fields.flatMap((control) => {
    const { value } = control.standsFor ? readEntry(control, entries[control.name], timeZone) : {};
    return value === undefined ? [] : [[control.name, entryOf(control, value)]];
  });
  return { ...entries, ...Object.fromEntries(spelt) };
}

/** The text field that adds to this choice field, if any. */
export const extensionOf = (form: Form, { name }: FormControl): FormControl | undefined =>
  form.fields.find((each) => each.type === "text" && each.extends === name);

export function hasOwnWords(form: Form, control: FormControl, entries: FormValues): boolean {
  const extension = extensionOf(form, control);
  return Boolean(extension && textValue(entries[extension.name])?.trim());
}

function brokenRule({ name, rule }: FormField, values: FieldValues): Fault | undefined {
  const text = (values[name] ?? null) !== null && rule?.(values);
  return text ? fault("breaks_rule", { text }) : undefined;
}

/** Why a field can't be sent as it stands. */
export function faultOf(
  form: Form,
  control: FormControl,
  entries: FormValues,
  timeZone?: string,
): Fault | undefined {
  const { field, type } = behind(control);
  const { value, fault } = readEntry(control, entries[control.name], timeZone);
  const misfit = fault ?? type.faultOf(field, value, hasOwnWords(form, control, entries));
  if (misfit || !field.rule) return misfit;
  const values = form.fields.map((each) => [each.name, readEntry(each, entries[each.name], timeZone).value]);
  return brokenRule(field, Object.fromEntries(values));
}

export const mayBeBlank = (form: Form, control: FormControl): boolean => !faultOf(form, control, {});

/** By field name, in the form's order: why `action` can't be sent yet. */
export const faultsOf = (
  form: Form,
  action: string,
  entries: FormValues,
  timeZone?: string,
): Map<string, Fault> =>
  new Map(
    fieldsSentBy(form, action).flatMap((control) => {
      const fault = faultOf(form, control, entries, timeZone);
      return fault ? [[control.name, fault]] : [];
    }),
  );

/** The values that go with an action. An entry that can't be read goes as it is, to be refused and not lost. */
export const valuesSent = (form: Form<string, AnyField>, action: string, entries: FormValues): FieldValues =>
  Object.fromEntries(
    fieldsSentBy(form, action).flatMap((control) => {
      const { value, fault } = readEntry(control, entries[control.name]);
      return fault || value !== undefined ? [[control.name, fault ? entries[control.name] : value]] : [];
    }),
  );

function linesOf(control: AnyField, value: Value, locale: Locale): ResultLine[] {
  const { field, type } = behind(control);
  if (type.lines) return type.lines(field, value, locale);
  return value === undefined ? [] : [{ label: field.label ?? "", text: String(entryOf(field, value)) }];
}

/** Exactly what `action` sends of these entries, line by line. */
export const answerLines = (
  form: Form,
  action: string,
  entries: FormValues,
  locale: Locale = "en",
): ResultLine[] =>
  fieldsSentBy(form, action).flatMap((control) => {
    const { value, fault } = readEntry(control, entries[control.name]);
    const asTyped = { label: control.label ?? "", text: textValue(entries[control.name]) };
    return fault ? asTyped : linesOf(control, value, locale);
  });

function issuesOf(field: FormField, values: FieldValues, path: FieldIssue["path"]): FieldIssue[] {
  const sent = values[field.name] ?? undefined;
  const { type } = behind(field);
  const malformed = sent === undefined ? [] : schemaIssues(type.value, sent);
  if (malformed.length > 0) return malformed.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
  const fault = type.faultOf(field, sent, false) ?? brokenRule(field, values);
  if (!fault) return [];
  return [
    { ...fault, path, message: `It is ${sent === undefined ? "missing" : quote(sent)}. ${faultText(fault)}` },
  ];
}

/** For a kind's `resolve`: what is wrong with the values that were sent for these fields, at `path` in the answer. */
export const valueIssues = (
  fields: FormField[],
  values: object,
  path: FieldIssue["path"] = [],
): FieldIssue[] => fields.flatMap((field) => issuesOf(field, values as FieldValues, [...path, field.name]));

/** For a kind's `itemize`: a line for each of these fields that has a value. */
export const valueLines = (fields: FormField[], values: object, locale: Locale): ResultLine[] =>
  fields.flatMap((field) => {
    const value = (values as FieldValues)[field.name] ?? undefined;
    return value === undefined ? [] : linesOf(field, value, locale);
  });
