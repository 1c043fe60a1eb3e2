// One step of a dialog: its text, its buttons, and what it asks to have typed.
import { maskSecrets } from "@askthread/secrets";
import {
  type FormAction,
  type FormControl,
  idValues,
  itemValues,
  plainPrompt,
  textValue,
} from "@askthread/shared";
import type { Button, CardView, Draft } from "../adapter.ts";
import { ASK } from "../ask-agent.ts";
import { cardName } from "../card-text.ts";
import { fieldText, numberedLabels, optionTexts } from "../field-text.ts";
import { type Paragraph, paragraph } from "../paragraph.ts";
import { sign } from "../signing.ts";
import { indentationOf, oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { isWholeAnswer, type Move, nextStep, otherStep, stepsOf } from "./steps.ts";

export type Screen = { paragraphs: Paragraph[]; rows: Button[][]; prompt?: string };

/** A button names its step, so that a second tap can't land on the step that has replaced it. */
export function parseMove(command: string): { step: number; move: Move | { verb: "cancel" } } | undefined {
  const [step, verb, detail = ""] = command.split(":");
  switch (verb) {
    case "pick":
    case "tick":
    case "untick":
      return { step: Number(step), move: { verb, index: Number(detail) } };
    case "send":
      return { step: Number(step), move: { verb, digest: detail } };
    case "next":
    case "write":
    case "all":
    case "finish":
    case "back":
    case "cancel":
      return { step: Number(step), move: { verb } };
  }
}

export function screenOf(view: CardView, action: FormAction, fields: FormControl[], draft: Draft): Screen {
  const words = WORDS[view.locale];
  const steps = stepsOf(fields);
  const step = steps[draft.step];
  const button = (label: string, command: string) => ({
    label,
    data: sign(view, `${draft.step}:${command}`),
  });
  const cancel = button(words.cancel, "cancel");
  if (!step) return { paragraphs: paragraph("text", words.closed), rows: [[cancel]] };

  const value = draft.values[step.field.name];
  const isLast = nextStep(steps, draft.step, draft.values) === steps.length;
  // The button that sends the answer always carries the action's own name.
  const onward = (label: string) => button(isWholeAnswer(fields) ? action.label : label, "next");
  const afterwards = action.action === ASK ? words.replyAsks : words.replyIsReviewed;
  // Telegram aims the reply box at the latest prompt by itself, so each says which card it is for.
  const prompt = (label: string) =>
    [words.replyWith(oneLine(label, 200)), cardName(view), afterwards].join("\n");
  const other = steps[otherStep(steps, step.field)]?.field;
  const write = other ? [[button(`✎ ${plainPrompt(other.label ?? "")}`, "write")]] : [];

  switch (step.type) {
    case "choice": {
      const picks = numberedLabels(step.field.options).map((label, index) => [
        button(label, `pick:${index}`),
      ]);
      const last = step.field.required ? [cancel] : [cancel, onward(words.skip)];
      return { paragraphs: fieldText(step.field, words), rows: [...picks, ...write, last] };
    }
    case "multi_choice": {
      const labels = numberedLabels(step.field.options);
      const ticks = step.field.options.map((option, index) =>
        idValues(value).includes(option.id)
          ? [button(`☑ ${labels[index]}`, `untick:${index}`)]
          : [button(`☐ ${labels[index]}`, `tick:${index}`)],
      );
      return {
        paragraphs: fieldText(step.field, words),
        rows: [...ticks, ...write, [cancel, onward(words.next)]],
      };
    }
    case "text": {
      const { field } = step;
      const leave = field.extends
        ? button(words.back, "next")
        : onward(field.initial ? words.keep : words.skip);
      const rows = [field.required && !field.initial ? [cancel] : [cancel, leave]];
      const paragraphs = [
        ...fieldText({ ...field, initial: maskSecrets(textValue(value)) }, words),
        ...paragraph("note", indentationOf(field.initial) && words.indentationKept),
      ];
      return { paragraphs, rows, prompt: prompt(plainPrompt(field.label)) };
    }
    case "item": {
      const { field } = step;
      const bulk = field.choices.find(({ id }) => id === field.bulkChoice);
      const finish =
        field.partial && itemValues(value).length > 0 ? [button(`${action.label}…`, "finish")] : [];
      const rows = [
        field.choices.map(({ label }, index) => button(label, `pick:${index}`)),
        bulk && !isLast ? [button(words.allRemaining(bulk.label), "all")] : [],
        [cancel, ...(field.partial && !isLast ? [button(words.skip, "next")] : []), ...finish],
      ];
      return {
        paragraphs: paragraph("text", optionTexts(step.field.items)[step.index]),
        rows: rows.filter((row) => row.length > 0),
      };
    }
    case "reason":
      return {
        paragraphs: paragraph("text", optionTexts(step.field.items)[step.index]),
        rows: [[cancel]],
        prompt: prompt(step.field.reasonLabel),
      };
  }
}
