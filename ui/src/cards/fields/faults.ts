// What a form says about its own values, checked before sending. The server still has the last word.
import {
  type Form,
  type FormControl,
  type FormValues,
  type ItemChoice,
  idValues,
  itemValues,
  type PerItemChoiceField,
  textValue,
} from "@askthread/shared";
import { t } from "./strings.ts";

const trimmed = (value: FormValues[string]) => textValue(value)?.trim() ?? "";

/** The text field that adds to this choice field, if any. */
export const extensionOf = (form: Form, field: FormControl) =>
  form.fields.find((each) => each.type === "text" && each.extends === field.name);

function hasOwnWords(form: Form, field: FormControl, values: FormValues): boolean {
  const extension = extensionOf(form, field);
  return Boolean(extension && trimmed(values[extension.name]));
}

export const isFilled = (form: Form, field: FormControl, values: FormValues): boolean =>
  Boolean(values[field.name]?.length) || hasOwnWords(form, field, values);

export const lacksReason = (field: PerItemChoiceField, { choice, reason }: ItemChoice): boolean =>
  field.choices.some((each) => each.id === choice && each.needsReason) && !reason?.trim();

function itemsFault(field: PerItemChoiceField, given: ItemChoice[]): string | undefined {
  if (!field.partial && given.length + field.saved.length < field.items.length) return t("needsEveryItem");
  if (given.length === 0) return t("needsItem");
  const unexplained = given.find((each) => lacksReason(field, each));
  const item = field.items.find(({ id }) => id === unexplained?.id);
  return item && t("needsReason", { item: item.label });
}

function faultOf(form: Form, field: FormControl, values: FormValues): string | undefined {
  const value = values[field.name];
  switch (field.type) {
    case "text": {
      const { length } = trimmed(value);
      if (length > field.maxLength) return t("tooLong", { count: length, max: field.maxLength });
      return field.required && length === 0 ? t("needsText") : undefined;
    }
    case "choice":
      return field.required && !isFilled(form, field, values) ? t("needsChoice") : undefined;
    case "multi_choice": {
      const { length } = idValues(value);
      if (length > field.max) return t("tooMany", { count: field.max });
      const tooFew = length < field.min && !hasOwnWords(form, field, values);
      return tooFew ? t("tooFew", { count: field.min }) : undefined;
    }
    case "per_item_choice":
      return itemsFault(field, itemValues(value));
  }
}

/** By field name: why the fields in `names` can't be sent yet. */
export function faultsOf(form: Form, names: string[], values: FormValues): Map<string, string> {
  const faults = new Map<string, string>();
  for (const field of form.fields.filter(({ name }) => names.includes(name))) {
    const fault = faultOf(form, field, values);
    if (fault) faults.set(field.name, fault);
  }
  return faults;
}
