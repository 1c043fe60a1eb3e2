import { type FormControl, type FormValues, idValues, Refusal, textValue } from "@askthread/shared";
import type { Host } from "./adapter.ts";
import { oneLine } from "./text.ts";
import { WORDS, type Words } from "./words.ts";

/** What is wrong with one field's value, said to a person. The server's own refusals speak to programs. */
export function faultIn(
  field: FormControl,
  fields: FormControl[],
  values: FormValues,
  words: Words,
): string | undefined {
  const textOf = (name: string) => textValue(values[name])?.trim() ?? "";
  if (field.type === "per_item_choice") return;
  if (field.type === "text") {
    if (textOf(field.name).length > field.maxLength) return words.atMost(field.maxLength);
    return field.required && !textOf(field.name) ? words.required : undefined;
  }
  const hasText = fields.some(
    (each) => each.type === "text" && each.extends === field.name && textOf(each.name),
  );
  const picked = idValues(values[field.name]);
  if (field.type === "choice")
    return field.required && picked.length === 0 && !hasText ? words.required : undefined;
  if (picked.length > field.max || (picked.length < field.min && !hasText)) {
    return words.pickBetween(field.min, field.max);
  }
  for (const option of field.options.filter(({ id }) => picked.includes(id))) {
    const parent = field.options.find(({ id }) => id === option.parentId);
    if (parent && !picked.includes(parent.id)) {
      return words.needsParent(oneLine(option.label, 60), oneLine(parent.label, 60));
    }
  }
}

/** What to tell the person whose press failed. */
export function explain(error: unknown, host: Host): string {
  if (error instanceof Refusal) return error.message;
  host.report(error);
  return WORDS[host.locale].notSaved;
}
