// Telegram has no forms, so an action's fields are asked one step at a time. Pure.
import {
  type ChoiceField,
  type Form,
  type FormControl,
  type FormOption,
  type FormValues,
  faultOf,
  faultText,
  idValues,
  itemValues,
  type Locale,
  type MultiChoiceField,
  type PerItemChoiceField,
  Refusal,
  type TextField,
} from "@askthread/shared";
import type { Draft } from "../adapter.ts";
import { WORDS } from "../words.ts";
import { withUntouchedLines } from "./replies.ts";

type ItemStep = { type: "item" | "reason"; field: PerItemChoiceField; item: FormOption; index: number };
export type Step =
  | { type: "choice"; field: ChoiceField }
  | { type: "multi_choice"; field: MultiChoiceField }
  | { type: "text"; field: TextField }
  | ItemStep;

export type Move =
  | { verb: "pick" | "tick" | "untick"; index: number }
  | { verb: "next" | "write" | "all" | "finish" | "back" }
  | { verb: "send"; digest: string }
  | { verb: "reply"; text: string };

export const stepsOf = (fields: FormControl[]): Step[] =>
  fields.flatMap((field): Step[] => {
    if (field.type === "choice") return [{ type: field.type, field }];
    if (field.type === "multi_choice") return [{ type: field.type, field }];
    if (field.type === "text") return [{ type: field.type, field }];
    if (field.type === "order")
      return [
        {
          type: "text",
          field: { type: "text", name: field.name, label: "1, 2, 3", required: true, maxLength: 1000 },
        },
      ];
    return field.items.flatMap((item, index) => [
      { type: "item", field, item, index },
      { type: "reason", field, item, index },
    ]);
  });

function isDue(step: Step, values: FormValues): boolean {
  // Text that adds to a choice is asked for only from that choice's own button.
  if (step.type === "text") return !step.field.extends;
  if (step.type === "choice" || step.type === "multi_choice") return true;
  const { field, item } = step;
  const given = itemValues(values[field.name]).find(({ id }) => id === item.id);
  if (step.type === "item") return !given && !field.saved.some(({ id }) => id === item.id);
  return field.choices.some(({ id, needsReason }) => needsReason && id === given?.choice);
}

/** The first step after `position` that needs the person. Past the last one, the answer is ready to review. */
export function nextStep(steps: Step[], position: number, values: FormValues): number {
  const next = steps.findIndex((step, index) => index > position && isDue(step, values));
  return next < 0 ? steps.length : next;
}

/** Whether a step's own screen shows the whole answer, so that its button may send it without a review. */
export const isWholeAnswer = (fields: FormControl[]): boolean =>
  fields.length === 1 && fields[0]?.type !== "per_item_choice";

/** The position of the text step that adds to this choice, or -1. */
export const otherStep = (steps: Step[], field: FormControl): number =>
  steps.findIndex((step) => step.type === "text" && step.field.extends === field.name);

/** A tick takes the option's parents along, and clearing one clears its children. */
function toggled({ options }: MultiChoiceField, picked: string[], index: number, on: boolean): string[] {
  const ids = new Set(picked);
  const option = options[index];
  if (on) {
    for (let each = option; each; each = options.find(({ id }) => id === each?.parentId)) ids.add(each.id);
  } else if (option) {
    ids.delete(option.id);
    for (const { id, parentId } of options) if (parentId && !ids.has(parentId)) ids.delete(id);
  }
  return options.map(({ id }) => id).filter((id) => ids.has(id));
}

function itemsAfter({ field, item, index }: ItemStep, values: FormValues, move: Move) {
  const given = itemValues(values[field.name]);
  if (move.verb === "reply")
    return given.map((each) => (each.id === item.id ? { ...each, reason: move.text } : each));
  const choice = move.verb === "pick" ? field.choices[move.index]?.id : field.bulkChoice;
  if (!choice || (move.verb !== "pick" && move.verb !== "all")) return given;
  const items = move.verb === "all" ? field.items.slice(index) : [item];
  const open = items.filter(({ id }) => !field.saved.some((saved) => saved.id === id));
  return [...given, ...open.map(({ id }) => ({ id, choice }))];
}

function valueAfter(step: Step, values: FormValues, move: Move): FormValues[string] {
  const value = values[step.field.name];
  switch (step.type) {
    case "text":
      if (move.verb !== "reply") return value;
      return step.field.initial ? withUntouchedLines(move.text, step.field.initial) : move.text;
    case "choice":
      return move.verb === "pick" ? step.field.options[move.index]?.id : value;
    case "multi_choice":
      return "index" in move ? toggled(step.field, idValues(value), move.index, move.verb === "tick") : value;
    default:
      return itemsAfter(step, values, move);
  }
}

/** The draft after a move at its current step. Refuses to leave a step whose value won't do. */
export function applyMove(
  form: Form,
  fields: FormControl[],
  draft: Draft,
  move: Move,
  locale: Locale,
): Draft {
  const words = WORDS[locale];
  const steps = stepsOf(fields);
  const step = steps[draft.step];
  if (!step) throw new Refusal("conflict", words.closed);
  const values = { ...draft.values, [step.field.name]: valueAfter(step, draft.values, move) };
  if (move.verb === "tick" || move.verb === "untick") return { ...draft, values };
  if (move.verb === "write") return { ...draft, step: otherStep(steps, step.field) };

  const extended = fields.find(({ name }) => step.type === "text" && name === step.field.extends);
  if (extended && move.verb === "next") {
    return { ...draft, step: steps.findIndex(({ field }) => field === extended) };
  }
  const fault =
    (step.field.type !== "per_item_choice" && faultOf(form, step.field, values)) ||
    (extended && faultOf(form, extended, values));
  if (fault) throw new Refusal("unprocessable", faultText(fault, locale));

  const from = move.verb === "finish" ? steps.findLastIndex(({ field }) => field === step.field) : draft.step;
  const next = nextStep(steps, from, values);
  const leavesItems = step.type === "item" && steps[next]?.field !== step.field;
  if (leavesItems && itemValues(values[step.field.name]).length === 0)
    throw new Refusal("unprocessable", words.required);
  return { ...draft, values, step: next };
}
