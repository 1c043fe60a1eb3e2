// How a person's draft and a card's form make the values that are shown and sent.
import {
  type Form,
  type FormAction,
  type FormControl,
  type FormValues,
  type ItemChoice,
  idValues,
  initialValues,
  itemValues,
  masksIn,
  optionsOf,
  textValue,
  valuesSent,
} from "@askthread/shared";

/** The fields that only this action sends. They appear once it is chosen. */
export const ownFields = (form: Form, action: FormAction): FormControl[] =>
  form.fields.filter(({ name }) => action.sends.includes(name) && !form.actions[0]?.sends.includes(name));

/** What the draft holds for items that someone has saved since. */
export function overtakenIn(field: FormControl | undefined, draft: FormValues = {}): ItemChoice[] {
  if (field?.type !== "per_item_choice") return [];
  const saved = new Set(field.saved.map(({ id }) => id));
  return itemValues(draft[field.name]).filter(({ id }) => saved.has(id));
}

/**
 * What is sent or shown: the draft over the form's defaults, less the items that are saved by now,
 * and any id that the form doesn't show: a masked one, once the card is revealed. An order always has every option.
 */
export function valuesOf(form: Form, draft: FormValues = {}): FormValues {
  const values = { ...initialValues(form), ...draft };
  for (const field of form.fields) {
    const value = values[field.name];
    const open = new Set(optionsOf(field).map(({ id }) => id));
    if (field.type === "per_item_choice") {
      for (const { id } of field.saved) open.delete(id);
      values[field.name] = itemValues(value).filter(({ id }) => open.has(id));
    } else if (field.type !== "text" && value) {
      const picks = idValues(value).filter((id) => open.has(id));
      const unplaced = field.type === "order" ? [...open].filter((id) => !picks.includes(id)) : [];
      values[field.name] = field.type === "choice" ? picks[0] : [...picks, ...unplaced];
    }
  }
  return values;
}

/** The fields that the form's first action sends, as `values` has them, in a form that can be compared. */
export function firstAnswerOf(form: Form, values: FormValues): string {
  const sent = valuesSent(form, form.actions[0]?.action ?? "", values);
  const comparable = form.fields.map(({ name, type }) => {
    const value = sent[name];
    if (type === "multi_choice") return idValues(value).toSorted();
    return textValue(value)?.replaceAll("\r\n", "\n") ?? value;
  });
  return JSON.stringify(comparable);
}

export const withoutFields = (draft: FormValues = {}, names: string[] = []): FormValues =>
  Object.fromEntries(Object.entries(draft).filter(([name]) => !names.includes(name)));

/** Everything that the person wrote themselves, as opposed to picked. */
export const typedText = (fields: FormControl[], draft: FormValues = {}): string =>
  fields
    .flatMap((field) =>
      field.type === "text"
        ? [draft[field.name] === field.initial ? "" : textValue(draft[field.name])]
        : itemValues(draft[field.name]).map(({ reason }) => reason),
    )
    .filter((text) => text?.trim())
    .join("\n\n");

/** On a masked card, such a text is sent as it is or not at all: an edit would send the mask in place of the secret. */
export const isMaskedText = (field: FormControl): boolean =>
  field.type === "text" && masksIn(field.initial ?? "").length > 0;
