// What a button would send. The preview and the request are both made here, so they can't differ.
import { isDeepStrictEqual } from "node:util";
import {
  answerFrom,
  answerLines,
  type ChoiceField,
  type FormAction,
  type FormControl,
  type FormValues,
  faultsOf,
  faultText,
  idValues,
  initialValues,
  itemValues,
  type MultiChoiceField,
  type OrderField,
} from "@askthread/shared";
import { answerText } from "../cards/card-text.ts";
import {
  type Button,
  controlsOf,
  entryKey,
  fieldKey,
  joinsApproval,
  openItems,
  reasonKey,
  type TextControl,
} from "./controls.ts";
import { type Answering, type Effect, NOTE, textAt } from "./state.ts";

export type Outgoing = {
  effect: Effect;
  lines: string[];
  /** The keys of the boxes whose text goes with it. */
  takes: string[];
  /** What the person entered that doesn't go with it. */
  leftOut: string[];
  /** Why it can't be sent yet. */
  problem?: string;
};

export const picksOf = (
  { entered }: Answering,
  field: ChoiceField | MultiChoiceField | OrderField,
): string[] => entered.picks[fieldKey(field)] ?? idValues(field.initial);

function valueIn(state: Answering, field: FormControl): FormValues[string] {
  switch (field.type) {
    case "text": {
      const text = textAt(state, fieldKey(field), field.initial);
      // In a draft every space counts.
      return field.initial === undefined ? text.trim() : text;
    }
    case "choice":
      return picksOf(state, field)[0];
    case "multi_choice":
    case "order":
      return picksOf(state, field);
    case "per_item_choice":
      return openItems(field).flatMap((item) => {
        const choice = state.entered.verdicts[entryKey(field, item)];
        const reason = textAt(state, reasonKey(field, item)).trim() || undefined;
        return choice ? { id: item.id, choice, reason } : [];
      });
  }
}

/** The boxes that hold text of the person's own. */
export const typedBoxes = (state: Answering): TextControl[] =>
  controlsOf(state).filter((each): each is TextControl => {
    if (each.type !== "text") return false;
    const text = textAt(state, each.key, each.initial);
    return text !== each.initial && text.trim() !== "";
  });

/** What has been typed and not sent, with the label of each box. */
export const unsentText = (state: Answering): string[] =>
  answerText(
    state.form,
    typedBoxes(state).map(({ key, label }) => ({ label, text: textAt(state, key).trimEnd() })),
  );

function keysSent(field: FormControl, value: FormValues[string]): string[] {
  if (field.type !== "per_item_choice") return [fieldKey(field)];
  return itemValues(value).map(({ id }) => reasonKey(field, { id, label: "" }));
}

function answering(state: Answering, action: FormAction, note: string | undefined): Outgoing {
  const { card, form } = state;
  const own = Object.fromEntries(form.fields.map((field) => [field.name, valueIn(state, field)]));
  // A later approval counts only if it is the same as the first, which is where the form starts.
  const approved = joinsApproval(state, action) ? initialValues(form) : {};
  const values = { ...own, ...approved };
  const sent = form.fields.filter(({ name }) => action.sends.includes(name));
  const overruled = sent.filter(({ name }) => !isDeepStrictEqual(own[name], values[name]));
  return {
    effect: {
      type: "answer",
      action: action.action,
      body: { ...answerFrom(card, action.action, values), note },
    },
    lines: answerText(form, answerLines(form, action.action, values)),
    takes: sent.flatMap((field) => (overruled.includes(field) ? [] : keysSent(field, values[field.name]))),
    leftOut: overruled.some(({ type }) => type !== "text") ? ["your own picks"] : [],
    problem: [...faultsOf(form, action.action, values).values()].map((fault) => faultText(fault))[0],
  };
}

export function outgoingOf(state: Answering, { move }: Button): Outgoing {
  if (move === "later") return { effect: { type: "later" }, lines: [], takes: [], leftOut: [] };
  const note = textAt(state, NOTE).trim() || undefined;
  const base: Outgoing =
    move === "skip"
      ? { effect: { type: "skip", reason: note }, lines: [], takes: [], leftOut: [] }
      : answering(state, move, note);
  const takes = [...base.takes, NOTE];
  const boxes = typedBoxes(state);
  const tooLong = boxes.find(
    ({ key, maxLength }) => takes.includes(key) && textAt(state, key).length > maxLength,
  );
  return {
    effect: base.effect,
    lines: note ? [...base.lines, `${move === "skip" ? "Reason" : "Note"}: ${note}`] : base.lines,
    takes,
    leftOut: [
      ...base.leftOut,
      ...boxes.flatMap(({ key, label }) => (takes.includes(key) ? [] : `what you typed in "${label}"`)),
    ],
    problem: tooLong ? `"${tooLong.label}" takes at most ${tooLong.maxLength} characters.` : base.problem,
  };
}
