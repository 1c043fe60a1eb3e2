// One step of a dialog: its text, its buttons, and what it asks to have typed.
import { type FormAction, type FormField, idValues, itemValues } from "@askthread/shared";
import type { Button, CardView, Draft } from "../adapter.ts";
import { ASK } from "../ask-agent.ts";
import { fieldText, numbered, optionText } from "../card-text.ts";
import { sign } from "../signing.ts";
import { joinPresent } from "../text.ts";
import { WORDS } from "../words.ts";
import { type Move, nextStep, otherStep, stepsOf } from "./steps.ts";

type Screen = { text: string; rows: Button[][]; prompt?: string };

/** A button names its step, so that a second tap can't land on the step that has replaced it. */
export function parseMove(command: string): { step: number; move: Move | { verb: "cancel" } } | undefined {
  const [step, verb, index] = command.split(":");
  switch (verb) {
    case "pick":
    case "tick":
    case "untick":
      return { step: Number(step), move: { verb, index: Number(index) } };
    case "next":
    case "write":
    case "all":
    case "finish":
    case "cancel":
      return { step: Number(step), move: { verb } };
  }
}

export function screenOf(view: CardView, action: FormAction, fields: FormField[], draft: Draft): Screen {
  const words = WORDS[view.locale];
  const steps = stepsOf(fields);
  const step = steps[draft.step];
  const button = (label: string, command: string) => ({
    label,
    data: sign(view, `${draft.step}:${command}`),
  });
  const cancel = button(words.cancel, "cancel");
  if (!step) return { text: words.closed, rows: [[cancel]] };

  const value = draft.values[step.field.name];
  const isLast = nextStep(steps, draft.step, draft.values) === steps.length;
  // The button that sends the answer always carries the action's own name.
  const onward = (label: string) => button(isLast ? action.label : label, "next");
  const sends = action.action === ASK ? words.replyAsks : words.replySends;
  const prompt = (label: string) => joinPresent([words.replyWith(label), isLast && sends], "\n");
  const other = steps[otherStep(steps, step.field)]?.field;
  const write = other ? [[button(`✎ ${other.label}`, "write")]] : [];

  switch (step.type) {
    case "choice": {
      const picks = step.field.options.map((option, index) => [
        button(numbered(option, index), `pick:${index}`),
      ]);
      const last = step.field.required ? [cancel] : [cancel, onward(words.skip)];
      return { text: fieldText(step.field, words), rows: [...picks, ...write, last] };
    }
    case "multi_choice": {
      const ticks = step.field.options.map((option, index) =>
        idValues(value).includes(option.id)
          ? [button(`☑ ${numbered(option, index)}`, `untick:${index}`)]
          : [button(`☐ ${numbered(option, index)}`, `tick:${index}`)],
      );
      return { text: fieldText(step.field, words), rows: [...ticks, ...write, [cancel, onward(words.next)]] };
    }
    case "text": {
      const { field } = step;
      const leave = field.extends
        ? button(words.back, "next")
        : onward(field.initial ? words.keep : words.skip);
      const rows = [field.required && !field.initial ? [cancel] : [cancel, leave]];
      return { text: fieldText(field, words), rows, prompt: prompt(field.label) };
    }
    case "item": {
      const { field } = step;
      const bulk = field.choices.find(({ id }) => id === field.bulkChoice);
      const finish = field.partial && itemValues(value).length > 0 ? [button(action.label, "finish")] : [];
      const rows = [
        field.choices.map(({ label }, index) => button(label, `pick:${index}`)),
        bulk && !isLast ? [button(words.allRemaining(bulk.label), "all")] : [],
        [cancel, ...(field.partial && !isLast ? [button(words.skip, "next")] : []), ...finish],
      ];
      return { text: optionText(step.item, step.index), rows: rows.filter((row) => row.length > 0) };
    }
    case "reason":
      return {
        text: optionText(step.item, step.index),
        rows: [[cancel]],
        prompt: prompt(step.field.reasonLabel),
      };
  }
}
