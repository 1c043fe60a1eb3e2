// Telegram has no forms, so an action's fields are asked one step at a time. Pure.
import {
  asksReason,
  extensionOf,
  type Fault,
  type Form,
  type FormControl,
  type FormOption,
  type FormValues,
  faultOf,
  fieldsSentBy,
  idValues,
  itemValues,
  openItems,
  type PerItemChoiceField,
} from "@askthread/shared";
import { deselect, select } from "@askthread/shared/option-tree";
import type { Draft } from "../adapter.ts";
import { draftOf } from "../field-text.ts";
import { withUntouchedLines } from "./replies.ts";

type ItemStep = { type: "item" | "reason"; field: PerItemChoiceField; item: FormOption; index: number };
export type Step = { type: "field"; field: Exclude<FormControl, PerItemChoiceField> } | ItemStep;

export type Move =
  | { verb: "pick" | "tick" | "untick"; index: number }
  | { verb: "next" | "skip" | "write" | "all" | "finish" | "back" }
  | { verb: "send"; digest: string }
  | { verb: "reply"; text: string };

export const stepsOf = (form: Form, action: string): Step[] =>
  fieldsSentBy(form, action).flatMap((field): Step[] => {
    if (field.type !== "per_item_choice") return [{ type: "field", field }];
    return field.items.flatMap((item, index) => [
      { type: "item", field, item, index },
      { type: "reason", field, item, index },
    ]);
  });

/** The choice that a step's text adds to. Such text is asked for only from that choice's own button. */
const extendedBy = ({ field }: Step) => (field.type === "text" ? field.extends : undefined);

function isDue(step: Step, values: FormValues): boolean {
  if (step.type === "field") return !extendedBy(step);
  const { field, item } = step;
  const given = itemValues(values[field.name]).find(({ id }) => id === item.id);
  if (step.type === "item") return !given && !field.saved.some(({ id }) => id === item.id);
  return asksReason(field, given?.choice);
}

/** The first step after `position` that needs the person. Past the last one, the answer is ready to review. */
export function nextStep(steps: Step[], position: number, values: FormValues): number {
  const next = steps.findIndex((step, index) => index > position && isDue(step, values));
  return next < 0 ? steps.length : next;
}

/** The field that Back leads to, or -1. */
export const previousStep = (steps: Step[], position: number): number =>
  steps.findLastIndex((step, index) => index < position && step.type === "field" && !extendedBy(step));

/** Whether a step's own screen shows the whole answer, so that its button may send it without a review. */
export const isWholeAnswer = ([first, second]: Step[]): boolean => !second && first?.field.type !== "order";

function itemsAfter({ field, item, index }: ItemStep, values: FormValues, move: Move) {
  const given = itemValues(values[field.name]);
  if (move.verb === "reply")
    return given.map((each) => (each.id === item.id ? { ...each, reason: move.text } : each));
  const choice = move.verb === "pick" ? field.choices[move.index]?.id : field.bulkChoice;
  if (!choice || (move.verb !== "pick" && move.verb !== "all")) return given;
  const items = move.verb === "all" ? field.items.slice(index) : [item];
  return [...given, ...openItems(field, items).map(({ id }) => ({ id, choice }))];
}

function valueAfter(step: Step, values: FormValues, move: Move): FormValues[string] {
  if (step.type !== "field") return itemsAfter(step, values, move);
  const { field } = step;
  const value = values[field.name];
  if (move.verb === "skip") return undefined;
  if (field.type === "text") {
    if (move.verb !== "reply") return value;
    const draft = draftOf(field);
    return draft ? withUntouchedLines(move.text, draft) : move.text;
  }
  const id = "index" in move ? field.options[move.index]?.id : undefined;
  if (id === undefined) return value;
  if (field.type === "choice") return id;
  const [picked, isOn] = [idValues(value), move.verb === "tick"];
  if (field.type === "multi_choice") return (isOn ? select : deselect)(field.options, picked, [id]);
  return isOn ? [...new Set([...picked, id])] : picked.filter((each) => each !== id);
}

function faultAt(form: Form, step: Step, values: FormValues, leavesField: boolean): Fault | undefined {
  const extended = form.fields.find(({ name }) => name === extendedBy(step));
  if (leavesField) return faultOf(form, step.field, values) ?? (extended && faultOf(form, extended, values));
  if (step.type !== "reason") return;
  const { field, item } = step;
  const own = itemValues(values[field.name]).filter(({ id }) => id === item.id);
  return faultOf(form, { ...field, partial: true }, { [field.name]: own });
}

/** The draft after a move at its step, or why that step can't be left as it is. */
export function applyMove(form: Form, step: Step, draft: Draft, move: Move): { draft: Draft; fault?: Fault } {
  const steps = stepsOf(form, draft.action);
  const { field } = step;
  const positionOf = (name?: string) => steps.findIndex((each) => each.field.name === name);
  const goTo = (position: number) => ({ draft: position < 0 ? draft : { ...draft, step: position } });
  if (move.verb === "back") return goTo(previousStep(steps, draft.step));
  if (move.verb === "write") return goTo(positionOf(extensionOf(form, field)?.name));
  if (move.verb === "next" && extendedBy(step)) return goTo(positionOf(extendedBy(step)));

  const values = { ...draft.values, [field.name]: valueAfter(step, draft.values, move) };
  if (move.verb === "tick" || move.verb === "untick") return { draft: { ...draft, values } };
  // A question takes one pick or the person's own words. After Back, the other may be there already.
  const question = form.fields.find(({ name }) => name === (extendedBy(step) ?? field.name));
  if (question?.type === "choice" && move.verb !== "next") {
    const rival = question === field ? extensionOf(form, field) : question;
    if (rival) delete values[rival.name];
  }

  const from = move.verb === "finish" ? steps.findLastIndex((each) => each.field === field) : draft.step;
  const next = nextStep(steps, from, values);
  const fault = faultAt(form, step, values, steps[next]?.field !== field);
  return fault ? { draft, fault } : { draft: { ...draft, values, step: next } };
}
