import * as z from "zod/mini";
import { fault } from "../../faults.ts";
import { type Locale, translations } from "../../locale.ts";
import { type FormOption, idValues, type ResultLine, textValue } from "../values.ts";
import { type FieldBase, type FieldType, strayId } from "./field-type.ts";

export type ChoiceField = FieldBase & {
  type: "choice";
  options: FormOption[];
  required: boolean;
  initial?: string;
};

export type MultiChoiceField = FieldBase & {
  type: "multi_choice";
  options: FormOption[];
  initial: string[];
  min: number;
  max: number;
  /** It may be left empty, though any selection needs `min`. */
  optional?: boolean;
};

const WORDS = translations({
  en: { chosen: "Chosen", leftOut: "Left out", nothing: "Nothing" },
  ja: { chosen: "選択", leftOut: "除外", nothing: "なし" },
});

const labelsOf = (options: FormOption[], ids: Set<string>) =>
  options.flatMap(({ id, label }) => (ids.has(id) ? label : [])).join("; ");

const pickedLine = (field: ChoiceField | MultiChoiceField, ids: string[], locale: Locale): ResultLine => ({
  label: field.label ?? WORDS[locale].chosen,
  text: labelsOf(field.options, new Set(ids)) || WORDS[locale].nothing,
});

export const choice: FieldType<ChoiceField, string> = {
  type: "choice",
  value: z.string(),
  read: (_field, entry) => ({ value: textValue(entry) || undefined }),
  faultOf({ options, required }, id, hasOwnWords) {
    if (id !== undefined) return strayId(options, [id]);
    return required && !hasOwnWords ? fault("required", { origin: "selection" }) : undefined;
  },
  lines: (field, id, locale) => [pickedLine(field, idValues(id), locale)],
};

export const multiChoice: FieldType<MultiChoiceField, string[]> = {
  type: "multi_choice",
  value: z.array(z.string()),
  // Nothing ticked is an answer too, and never means the defaults.
  read: ({ optional }, entry) => ({ value: optional && !entry?.length ? undefined : idValues(entry) }),

  faultOf({ options, min, max, optional }, ids, hasOwnWords) {
    if (optional && !ids) return;
    const picked = new Set(ids);
    const size = { origin: "selection", actual: picked.size } as const;
    if (picked.size > max) return fault("too_big", { ...size, maximum: max });
    if (picked.size < min && !hasOwnWords) return fault("too_small", { ...size, minimum: min });
    const orphan = options.find(({ id, parentId }) => picked.has(id) && parentId && !picked.has(parentId));
    const parent = options.find(({ id }) => id === orphan?.parentId);
    if (orphan && parent) return fault("needs_parent", { option: orphan.label, parent: parent.label });
    return strayId(options, ids ?? []);
  },

  lines(field, ids = [], locale) {
    const picked = new Set(ids);
    const unticked = labelsOf(field.options, new Set(field.initial.filter((id) => !picked.has(id))));
    const leftOut = unticked ? [{ label: WORDS[locale].leftOut, text: unticked }] : [];
    return [pickedLine(field, ids, locale), ...leftOut];
  },
};
