// What digits, E and Tab do to a form. It knows the form and its values, and nothing of how they are drawn.
import {
  type Form,
  type FormControl,
  type FormOption,
  type FormValues,
  idValues,
  itemValues,
  lacksReason,
  numbered,
  openItems,
  optionsOf,
} from "@askthread/shared";
import { deselect, select } from "@askthread/shared/option-tree";
import { PAUSE_MS } from "../keyboard/hearing.ts";
import { matching } from "./fields/matching.ts";

type Value = FormValues[string];

/** A question, or one item of a question; within it, an option or else its text. */
export type Place = { field: string; item?: string; option?: string; isText?: boolean };

export type Cursor = {
  place?: Place;
  /** The number being typed, and the field's value before its first digit. */
  number?: { digits: string; before: Value; at: number };
  /** Since the last digit there has been only Tab, which then goes from question to question. */
  isStepping?: boolean;
  /** Tab has gone past the last question, to the button that sends. */
  isPastEnd?: boolean;
};

type FormState = {
  form: Form;
  values: FormValues;
  /** By field name: what is typed in the search above its options. */
  searches: Record<string, string>;
  cursor: Cursor;
};

type KeyEffect = { cursor: Cursor; change?: { name: string; value: Value } };

type Stop = { field: FormControl; item?: string };

const placeOf = ({ field, item }: Stop): Place => ({ field: field.name, item });

function shownOf({ searches }: FormState, field: FormControl): FormOption[] {
  return matching(
    field.type === "per_item_choice" ? openItems(field) : optionsOf(field),
    searches[field.name],
  );
}

/** Text that goes with the choice before it, such as "Remark on Clarity", is no question of its own. */
const goesWithAChoice = (field: FormControl) => field.type === "text" && (field.extends || field.remarksOn);

function stopsOf(state: FormState): Stop[] {
  const { fields, actions } = state.form;
  return fields.flatMap((field): Stop[] => {
    if (!actions[0]?.sends.includes(field.name) || goesWithAChoice(field)) return [];
    if (field.type !== "per_item_choice") return [{ field }];
    return shownOf(state, field).map(({ id }) => ({ field, item: id }));
  });
}

/** The cursor's stop and those after it. None if its item has gone, since a key meant for it must hit no other. */
function stopsFromCursor(state: FormState): Stop[] {
  const stops = stopsOf(state);
  const { place, isPastEnd } = state.cursor;
  if (!place) return isPastEnd ? [] : stops;
  const { fields } = state.form;
  const position = fields.findIndex(({ name }) => name === place.field);
  const index = stops.findIndex(({ field, item }) =>
    place.item === undefined
      ? fields.indexOf(field) >= position
      : field.name === place.field && item === place.item,
  );
  return index < 0 ? [] : stops.slice(index);
}

function withPick({ field, item }: Stop, value: Value, id: string): Value {
  if (field.type === "multi_choice") {
    const selected = idValues(value);
    return (selected.includes(id) ? deselect : select)(field.options, selected, [id]);
  }
  if (item === undefined) return value === id ? undefined : id;
  const given = itemValues(value);
  const others = given.filter((each) => each.id !== item);
  return [...others, { ...given.find((each) => each.id === item), id: item, choice: id }];
}

function pressDigit(state: FormState, digit: string, at: number): KeyEffect | undefined {
  const { cursor, values } = state;
  // Tab stopped at a reason that is owed, and the person has gone on to the next item's verdict.
  const stops = stopsFromCursor(state).slice(cursor.isStepping && cursor.place?.isText ? 1 : 0);
  // A digit that was meant for a one-line box must not answer the question after it.
  const stop = stops.find(({ field }) => field.type !== "text" || field.short);
  if (!stop || stop.field.type === "text" || stop.field.type === "order") return;
  const { field } = stop;
  const options = numbered<FormOption>(field.type === "per_item_choice" ? field.choices : field.options);
  const begins = (digits: string) => options.some(({ number }) => `${number}`.startsWith(digits));

  const { number: typed } = cursor;
  // However slowly 10 is typed, it is never 1 and then 0.
  const goesOn = typed && begins(typed.digits + digit) && (at - typed.at < PAUSE_MS || digit === "0");
  const number = goesOn
    ? { ...typed, digits: typed.digits + digit, at }
    : { digits: digit, before: values[field.name], at };
  if (!begins(number.digits)) return;

  const named = options.find((each) => `${each.number}` === number.digits)?.id;
  const isShown = stop.item !== undefined || shownOf(state, field).some(({ id }) => id === named);
  const option = isShown ? named : undefined;
  return {
    cursor: { place: { ...placeOf(stop), option }, number, isStepping: true },
    change: {
      name: field.name,
      value: option === undefined ? number.before : withPick(stop, number.before, option),
    },
  };
}

function pressTab(state: FormState): KeyEffect | undefined {
  const [stop, next] = stopsFromCursor(state);
  if (!stop || !state.cursor.isStepping) return;
  const { field, item } = stop;
  const given = itemValues(state.values[field.name]).find(({ id }) => id === item);
  const owesReason = field.type === "per_item_choice" && given && lacksReason(field, given);
  if (owesReason && !state.cursor.place?.isText)
    return { cursor: { place: { ...placeOf(stop), isText: true }, isStepping: true } };
  return {
    cursor: next ? { place: placeOf(next), isStepping: next.field.type !== "text" } : { isPastEnd: true },
  };
}

/** The field's value with all that its search shows selected, or approved. Undefined where that isn't offered. */
export function withTheRest(field: FormControl, value: Value, shown: FormOption[]): Value {
  const ids = shown.map(({ id }) => id);
  if (field.type === "multi_choice")
    return ids.length <= field.max ? select(field.options, idValues(value), ids) : undefined;
  if (field.type !== "per_item_choice" || !field.bulkChoice) return;
  const { bulkChoice: choice, saved } = field;
  const decided = new Set([...itemValues(value), ...saved].map(({ id }) => id));
  return [...itemValues(value), ...ids.filter((id) => !decided.has(id)).map((id) => ({ id, choice }))];
}

function pressAll(state: FormState): KeyEffect | undefined {
  const stop = stopsFromCursor(state).find(({ field }) => field.type !== "text");
  const value = stop && withTheRest(stop.field, state.values[stop.field.name], shownOf(state, stop.field));
  return stop && value
    ? { cursor: { place: placeOf(stop) }, change: { name: stop.field.name, value } }
    : undefined;
}

/** What `key`, pressed at the time `at`, does to the form; undefined if it means nothing there. */
export function pressKey(state: FormState, key: string, at: number): KeyEffect | undefined {
  if (key === "Tab") return pressTab(state);
  if (key === "e") return pressAll(state);
  return /^\d$/.test(key) ? pressDigit(state, key, at) : undefined;
}
