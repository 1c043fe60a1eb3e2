// Fills in a card's form from `--set FIELD=VALUE` flags.
import {
  type Form,
  type FormControl,
  type FormValues,
  fieldsSentBy,
  type ItemChoice,
  type PerItemChoiceField,
} from "@askthread/shared";

/** Reads `ID:CHOICE` or `ID:CHOICE:REASON`. An id and a reason may both hold colons. */
function itemChoice(field: PerItemChoiceField, text: string): ItemChoice {
  for (const { id } of field.items.filter((item) => text.startsWith(`${item.id}:`))) {
    const [choice = "", ...reason] = text.slice(id.length + 1).split(":");
    if (field.choices.some((each) => each.id === choice))
      return { id, choice, reason: reason.join(":") || undefined };
  }
  const choices = field.choices.map(({ id }) => id).join(", ");
  throw new Error(`Can't read "${text}". Give an item's id, a colon, and one of: ${choices}.`);
}

function fieldValue(field: FormControl, given: string[]): FormValues[string] {
  if (field.type === "per_item_choice") return given.map((text) => itemChoice(field, text));
  if (field.type === "multi_choice" || field.type === "order") {
    const isId = (text: string) => field.options.some(({ id }) => id === text);
    // `--set FIELD=` picks nothing, where leaving it out keeps the defaults.
    return given
      .flatMap((text) => (isId(text) ? text : text.split(",").map((id) => id.trim())))
      .filter(Boolean);
  }
  if (given.length > 1) throw new Error(`${field.name} takes one value. Set it once.`);
  return given[0];
}

export function valuesFromFlags(form: Form, action: string, settings: string[]): FormValues {
  const sends = form.actions.find((each) => each.action === action)?.sends;
  if (!sends) {
    const actions = form.actions.map((each) => each.action).join(" or ");
    throw new Error(`This card doesn't take "${action}". Use ${actions || "a newer askthread"}.`);
  }
  const given = new Map<FormControl, string[]>();
  // A name may hold "=" itself, so the longest one that fits is meant.
  const fields = fieldsSentBy(form, action).sort((a, b) => b.name.length - a.name.length);
  for (const setting of settings) {
    const field = fields.find(({ name }) => setting.startsWith(`${name}=`));
    if (!field) {
      const known =
        sends.length > 0 ? `Its fields are: ${sends.join(", ")}.` : "It has no fields; use --note.";
      throw new Error(`Can't set "${setting}" with ${action}. ${known}`);
    }
    given.set(field, [...(given.get(field) ?? []), setting.slice(field.name.length + 1)]);
  }
  return Object.fromEntries([...given].map(([field, texts]) => [field.name, fieldValue(field, texts)]));
}
