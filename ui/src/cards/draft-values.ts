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
  openItems,
  optionsOf,
  type PerItemChoiceField,
  plainPrompt,
  sameJson,
  textValue,
  valuesSent,
} from "@askthread/shared";

/** The fields that only this action sends. They appear once it is chosen. */
export const ownFields = (form: Form, action: FormAction): FormControl[] =>
  form.fields.filter(({ name }) => action.sends.includes(name) && !form.actions[0]?.sends.includes(name));

/** What the draft holds for items that someone has saved since. */
export function overtakenIn(field: FormControl | undefined, draft: FormValues = {}): ItemChoice[] {
  if (field?.type !== "per_item_choice") return [];
  return itemValues(draft[field.name]).filter(({ id }) => field.saved.some((each) => each.id === id));
}

/**
 * The items of the `latest` draft, changed as `value` changes those of the one that was `drawn`.
 * What was entered for an item that is saved by now stays, whether or not `value` has it.
 */
export function withItemChanges(
  field: PerItemChoiceField,
  drawn: FormValues,
  value: FormValues[string],
  latest: FormValues,
): ItemChoice[] {
  const byId = (entry: FormValues[string]) => new Map(itemValues(entry).map((each) => [each.id, each]));
  const [before, after, items] = [byId(drawn[field.name]), byId(value), byId(latest[field.name])];
  for (const { id } of openItems(field)) if (before.has(id) && !after.has(id)) items.delete(id);
  for (const [id, item] of after) if (!sameJson(item, before.get(id))) items.set(id, item);
  return [...items.values()];
}

/**
 * What is sent or shown: the draft over the form's defaults, less the items that are saved by now,
 * and any id that the form doesn't show: a masked one, once the card is revealed. An order always has every option.
 */
export function valuesOf(form: Form, draft: FormValues = {}): FormValues {
  const values = { ...initialValues(form), ...draft };
  for (const field of form.fields) {
    const value = values[field.name];
    const offered = field.type === "per_item_choice" ? openItems(field) : optionsOf(field);
    const open = new Set(offered.map(({ id }) => id));
    if (field.type === "per_item_choice") {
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

function typedIn(field: FormControl, entry: FormValues[string]): (string | undefined)[] {
  if (field.type !== "text") return itemValues(entry).map(({ reason }) => reason);
  const text = entry === field.initial ? undefined : textValue(entry);
  // A number or a date says nothing without its label.
  return [field.short && text?.trim() ? `${plainPrompt(field.label)}: ${text}` : text];
}

/** Everything that the person wrote themselves, as opposed to picked. */
export const typedText = (fields: FormControl[], draft: FormValues = {}): string =>
  fields
    .flatMap((field) => typedIn(field, draft[field.name]))
    .filter((text) => text?.trim())
    .join("\n\n");

/** On a masked card, such a text is sent as it is or not at all: an edit would send the mask in place of the secret. */
export const isMaskedText = (field: FormControl): boolean =>
  field.type === "text" && masksIn(field.initial ?? "").length > 0;
