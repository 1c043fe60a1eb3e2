// One step of a dialog: its text, its buttons, and what it asks to have typed.
import { maskSecrets } from "@askthread/secrets";
import {
  extensionOf,
  type Form,
  type FormAction,
  idValues,
  itemValues,
  mayBeBlank,
  plainPrompt,
  textValue,
} from "@askthread/shared";
import type { Button, CardView, Draft } from "../adapter.ts";
import { ASK } from "../ask-agent.ts";
import { cardName } from "../card-text.ts";
import { draftOf, fieldText, numberedLabels, optionTexts } from "../field-text.ts";
import { type Paragraph, paragraph } from "../paragraph.ts";
import { sign } from "../signing.ts";
import { indentationOf, oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { isWholeAnswer, type Move, nextStep, previousStep, stepsOf } from "./steps.ts";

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
    case "skip":
    case "write":
    case "all":
    case "finish":
    case "back":
    case "cancel":
      return { step: Number(step), move: { verb } };
  }
}

export const stepButton =
  (view: CardView, { step }: Draft) =>
  (label: string, command: string): Button => ({ label, data: sign(view, `${step}:${command}`) });

export function screenOf(view: CardView, form: Form, action: FormAction, draft: Draft): Screen {
  const words = WORDS[view.locale];
  const steps = stepsOf(form, action.action);
  const step = steps[draft.step];
  const button = stepButton(view, draft);
  const cancel = button(words.cancel, "cancel");
  if (!step) return { paragraphs: paragraph("text", words.closed), rows: [[cancel]] };

  const value = draft.values[step.field.name];
  const isLast = nextStep(steps, draft.step, draft.values) === steps.length;
  // The button that sends the answer always carries the action's own name.
  const onward = (label: string) => button(isWholeAnswer(steps) ? action.label : label, "next");
  const afterwards = action.action === ASK ? words.replyAsks : words.replyIsReviewed;
  // Telegram aims the reply box at the latest prompt by itself, so each says which card it is for.
  const prompt = (label: string) =>
    [words.replyWith(oneLine(label, 200)), cardName(view), afterwards].join("\n");

  if (step.type !== "field") {
    const { field } = step;
    const paragraphs = paragraph("text", optionTexts(field.items)[step.index]);
    if (step.type === "reason") return { paragraphs, rows: [[cancel]], prompt: prompt(field.reasonLabel) };
    const bulk = field.choices.find(({ id }) => id === field.bulkChoice);
    const finish =
      field.partial && itemValues(value).length > 0 ? [button(`${action.label}…`, "finish")] : [];
    const rows = [
      field.choices.map(({ label }, index) => button(label, `pick:${index}`)),
      bulk && !isLast ? [button(words.allRemaining(bulk.label), "all")] : [],
      [cancel, ...(field.partial && !isLast ? [button(words.skip, "next")] : []), ...finish],
    ];
    return { paragraphs, rows: rows.filter((row) => row.length > 0) };
  }

  const { field } = step;
  const back = previousStep(steps, draft.step) >= 0 ? [button(words.back, "back")] : [];
  // A value that is there, such as a default, is on this screen: Keep takes it, and Skip drops it.
  const skip = mayBeBlank(form, field)
    ? [value || steps.length > 1 ? button(words.skip, "skip") : onward(words.skip)]
    : [];
  const ways = [cancel, ...back, ...skip, ...(value ? [onward(words.keep)] : [])];
  if (field.type === "text") {
    const paragraphs = [
      ...fieldText({ ...field, short: false, initial: maskSecrets(textValue(value)) }, words),
      ...paragraph("note", indentationOf(draftOf(field)) && words.indentationKept),
      ...paragraph("note", field.standsFor?.type === "date_time" && words.withTimeZone),
    ];
    const rows = [field.extends ? [cancel, button(words.back, "next")] : ways];
    return { paragraphs, rows, prompt: prompt(plainPrompt(field.label)) };
  }

  const picked = idValues(value);
  const labels = numberedLabels(field.options);
  const options = field.options.map(({ id }, index) => {
    const place = picked.indexOf(id) + 1;
    if (field.type === "choice") return [button(`${place ? "◉ " : ""}${labels[index]}`, `pick:${index}`)];
    const mark = field.type === "order" ? `#${place} ·` : "☑";
    return [button(`${place ? mark : "☐"} ${labels[index]}`, `${place ? "untick" : "tick"}:${index}`)];
  });
  const other = extensionOf(form, field);
  return {
    paragraphs: [...fieldText(field, words), ...paragraph("note", field.type === "order" && words.tapOrder)],
    rows: [
      ...options,
      ...(other ? [[button(`✎ ${plainPrompt(other.label ?? "")}`, "write")]] : []),
      field.type === "choice" ? ways : [cancel, ...back, onward(words.next)],
    ],
  };
}
