import type * as types from "./field-types/all.ts";
import type { FieldOf } from "./field-types/field-type.ts";

/** What a kind may ask for: one of the field types. */
export type FormField = FieldOf<(typeof types)[keyof typeof types]>;

/**
 * What a surface draws. These five field types are controls themselves. Any other is entered through one of them,
 * and is then its `standsFor`: a surface may draw that better, but needn't know of it.
 */
export type FormControl = (
  | types.ChoiceField
  | types.MultiChoiceField
  | types.TextField
  | types.PerItemChoiceField
  | types.OrderField
) & { standsFor?: FormField };

/**
 * A card as any channel can draw it. Every string is plain text, to be escaped by whoever draws it, except
 * those named `markdown`, and `text`, `headline` and a field's `label`, which are read by `promptSpans`.
 */
export type Form<Action extends string = string, Field = FormControl> = {
  text: string;
  /** For lists and subject lines, where `text` would say too little without the fields. */
  headline?: string;
  markdown?: string | null;
  fields: Field[];
  actions: FormAction<Action>[];
  /** Chat shows the question and a link, since its controls would serve this form badly. */
  linkOnlyInChat?: boolean;
};

export type FormAction<Action extends string = string> = {
  action: Action;
  label: string;
  tone: "primary" | "danger";
  /** The fields that go with this action. `required` binds only these. */
  sends: string[];
  /** It can't be taken outside the board, for instance because it needs a secret. */
  boardOnly?: boolean;
};

/** A field's options, or its items. */
export function optionsOf(field: FormControl): types.ChoiceField["options"] {
  if (field.type === "text") return [];
  return field.type === "per_item_choice" ? field.items : field.options;
}

/** The question's own fields. A blank for a reason or "other" asks nothing, and one for a secret must not invite it. */
export const askedFields = ({ fields, actions }: Form): FormControl[] =>
  fields.filter((field) => {
    if (field.type !== "text" || field.initial) return true;
    const askedBy = actions.filter(({ sends }) => sends.includes(field.name));
    return !field.extends && askedBy.some(({ tone, boardOnly }) => tone === "primary" && !boardOnly);
  });

export const fieldsSentBy = <Field extends { name: string }>(
  { fields, actions }: Form<string, Field>,
  action: string,
): Field[] => {
  const sends = new Set(actions.find((each) => each.action === action)?.sends);
  return fields.filter(({ name }) => sends.has(name));
};
