/**
 * A card as any channel can draw it. Every string is plain text, to be escaped by whoever draws it, except
 * those named `markdown`, and `text`, `headline` and a field's `label`, which are read by `promptSpans`.
 */
export type Form<Action extends string = string> = {
  text: string;
  /** For lists and subject lines, where `text` would say too little without the fields. */
  headline?: string;
  markdown?: string | null;
  fields: FormField[];
  actions: FormAction<Action>[];
};

export type FormOption = {
  id: string;
  label: string;
  description?: string | null;
  markdown?: string | null;
  href?: string | null;
  /** In a tree, the option that must be chosen along with this one. A parent comes before its children. */
  parentId?: string | null;
};

type FieldBase = { name: string; label?: string | null; help?: string | null };

export type ChoiceField = FieldBase & { type: "choice"; options: FormOption[]; required: boolean };

export type MultiChoiceField = FieldBase & {
  type: "multi_choice";
  options: FormOption[];
  initial: string[];
  min: number;
  max: number;
};

export type TextField = FieldBase & {
  type: "text";
  label: string;
  required: boolean;
  maxLength: number;
  initial?: string;
  placeholder?: string | null;
  /** The choice field that this text adds to. Text here satisfies that field's `required` or `min`. */
  extends?: string;
  /** The choice field that this text only remarks on. Keys that step from question to question pass over it. */
  remarksOn?: string;
};

export type ItemChoice = { id: string; choice: string; reason?: string };

export type PerItemChoiceField = FieldBase & {
  type: "per_item_choice";
  items: FormOption[];
  choices: { id: string; label: string; needsReason: boolean }[];
  reasonLabel: string;
  /** Choices already saved. They can't be changed, and needn't be sent again. */
  saved: ItemChoice[];
  /** Whether some items may be sent before the rest. */
  partial: boolean;
  /** The choice that may be given to all remaining items at once. */
  bulkChoice?: string;
};

export type FormField = ChoiceField | MultiChoiceField | TextField | PerItemChoiceField;

export type FormAction<Action extends string = string> = {
  action: Action;
  label: string;
  tone: "primary" | "danger";
  /** The fields that go with this action. `required` binds only these. */
  sends: string[];
  /** It can't be taken outside the board, for instance because it needs a secret. */
  boardOnly?: boolean;
};

/** By field name: an option id, a list of option ids, text, or a choice for each item. */
export type FormValues = Record<string, string | string[] | ItemChoice[] | undefined>;

/** One line of a settled card's details. */
export type ResultLine = { label: string; text?: string | null };

/** A field's options, or its items. */
export function optionsOf(field: FormField): FormOption[] {
  if (field.type === "text") return [];
  return field.type === "per_item_choice" ? field.items : field.options;
}

export const initialValues = (form: Form): FormValues =>
  Object.fromEntries(
    form.fields.flatMap((field) => ("initial" in field ? [[field.name, field.initial]] : [])),
  );

/** The values that go with an action. Blank text is dropped; nothing ticked is `[]`, never the defaults. */
export function valuesSent(form: Form, action: string, values: FormValues): FormValues {
  const sends = new Set(form.actions.find((each) => each.action === action)?.sends);
  const sent: FormValues = {};
  for (const { name, type } of form.fields.filter((field) => sends.has(field.name))) {
    const value = values[name];
    if (type === "multi_choice" || type === "per_item_choice") sent[name] = value ?? [];
    else if (typeof value === "string" && value.trim()) sent[name] = value;
  }
  return sent;
}

export const textValue = (value: FormValues[string]) => (typeof value === "string" ? value : undefined);

export const idValues = (value: FormValues[string]): string[] =>
  [value ?? []].flat().filter((each) => typeof each === "string");

export const itemValues = (value: FormValues[string]): ItemChoice[] =>
  [value ?? []].flat().filter((each) => typeof each === "object");
