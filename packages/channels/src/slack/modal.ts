// An action's fields as a modal, and a submitted modal as their values.
import {
  type ChoiceField,
  type FormControl,
  type FormValues,
  faultOf,
  faultText,
  type ItemChoice,
  type MultiChoiceField,
  markHidden,
  type PerItemChoiceField,
  plainPrompt,
  type TextField,
} from "@askthread/shared";
import type { InputBlock, KnownBlock, ModalView, PlainTextOption } from "@slack/web-api";
import * as z from "zod";
import type { CardView } from "../adapter.ts";
import { fieldsOf, type Press } from "../buttons.ts";
import { fieldText, numberedLabels, optionTexts } from "../field-text.ts";
import { paragraph, prompt } from "../paragraph.ts";
import { unknownButton } from "../signing.ts";
import { indentationOf, oneLine, shown } from "../text.ts";
import { WORDS, type Words } from "../words.ts";
import { label, richBlock, SLACK } from "./blocks.ts";

export const TYPED_TEXT = 3000;
const OPTIONS_IN_VIEW = 10;

// Blocks and options go by position: an id may be any text, and longer than Slack takes.
const fieldBlock = (position: number) => `field-${position}`;
const indentationBlock = (position: number) => `field-${position}-indentation`;
const itemBlock = (position: number, item: number) => `field-${position}-item-${item}`;
const reasonBlock = (position: number, item: number) => `field-${position}-reason-${item}`;

const menuOption = (text: string, index: number): PlainTextOption => ({
  text: label(text, SLACK.label),
  value: `${index}`,
});

const input = (id: string, name: string, element: InputBlock["element"], optional = true): InputBlock => ({
  type: "input",
  block_id: id,
  label: label(name, SLACK.inputLabel),
  element: { ...element, action_id: "value" },
  optional,
});

function listElement(field: ChoiceField | MultiChoiceField): InputBlock["element"] {
  const options = numberedLabels(field.options).map(menuOption);
  const inView = options.length <= OPTIONS_IN_VIEW;
  if (field.type === "choice")
    return inView ? { type: "radio_buttons", options } : { type: "static_select", options };
  const initial = options.filter((_, index) => field.initial.includes(field.options[index]?.id ?? ""));
  // Slack refuses an empty list here.
  const list = { options, ...(initial.length > 0 && { initial_options: initial }) };
  return inView ? { type: "checkboxes", ...list } : { type: "multi_static_select", ...list };
}

const textElement = (field?: TextField): InputBlock["element"] => ({
  type: "plain_text_input",
  multiline: true,
  max_length: Math.min(field?.maxLength ?? TYPED_TEXT, TYPED_TEXT),
  initial_value: field?.initial || undefined,
  placeholder: field?.placeholder ? label(field.placeholder, 150) : undefined,
});

/** Whether a label of this length, which is one line, shows all of the text. */
const showsWhole = (text: string, length: number) => oneLine(text, length) === shown(text);

function itemBlocks(field: PerItemChoiceField, position: number): KnownBlock[] {
  const options = field.choices.map((choice, index) => menuOption(choice.label, index));
  const [labels, texts] = [numberedLabels(field.items), optionTexts(field.items)];
  return field.items.flatMap((item, index) => {
    if (field.saved.some(({ id }) => id === item.id)) return [];
    const [name = "", text = ""] = [labels[index], texts[index]];
    return [
      ...richBlock(text === name && showsWhole(name, SLACK.inputLabel) ? [] : paragraph("text", text)),
      input(itemBlock(position, index), name, { type: "radio_buttons", options }, field.partial),
      input(reasonBlock(position, index), field.reasonLabel, textElement()),
    ];
  });
}

/** Slack doesn't say whether a box keeps the space before its first word, so the person says what becomes of it. */
function indentationInput(position: number, words: Words): InputBlock {
  const options = [menuOption(words.keepIndentation, 0)];
  const element = { type: "checkboxes", options, initial_options: options } as const;
  return input(indentationBlock(position), words.indentation, element);
}

/** The modal covers the message, so whatever a control can't show is repeated above it. */
function fieldBlocks(
  field: FormControl,
  position: number,
  fallbackLabel: string,
  words: Words,
): KnownBlock[] {
  if (field.type === "per_item_choice") return itemBlocks(field, position);
  const name = field.label ? plainPrompt(field.label) : fallbackLabel;
  const saysMore = Boolean(field.help) || !showsWhole(name, SLACK.inputLabel);
  if (field.type === "text") {
    const { initial = "" } = field;
    const above = saysMore ? fieldText({ ...field, initial: undefined }, words) : [];
    // The box keeps the real characters, since marks in it would be sent as an edit.
    if (markHidden(initial) !== initial)
      above.push(...paragraph("text", words.hasHidden), ...paragraph("verbatim", initial));
    return [
      ...richBlock(above),
      input(fieldBlock(position), name, textElement(field), !field.required),
      ...(indentationOf(initial) ? [indentationInput(position, words)] : []),
    ];
  }
  if (field.type === "order")
    return [...richBlock(fieldText(field, words)), input(fieldBlock(position), name, textElement(), false)];
  const labels = numberedLabels(field.options);
  const isInMenu = (text: string, index: number) => text === labels[index] && showsWhole(text, SLACK.label);
  const above = saysMore || !optionTexts(field.options).every(isInMenu) ? fieldText(field, words) : [];
  // Optional even when required, since text in another field may stand in for a pick.
  return [...richBlock(above), input(fieldBlock(position), name, listElement(field))];
}

export function modalOf(view: CardView, { form, action }: Press, metadata: string): ModalView {
  const words = WORDS[view.locale];
  const { title } = view.card;
  const heading = [
    ...paragraph("title", title !== form.text && prompt(title)),
    ...paragraph("text", prompt(form.text)),
    ...paragraph("text", !showsWhole(action.label, SLACK.modalButton) && `[${action.label}]`),
  ];
  return {
    type: "modal",
    private_metadata: metadata,
    title: label(view.issue.identifier, SLACK.modalButton),
    submit: label(action.label, SLACK.modalButton),
    close: label(words.cancel, SLACK.modalButton),
    blocks: [
      ...richBlock(heading),
      ...fieldsOf(form, action).flatMap((field, position) =>
        fieldBlocks(field, position, action.label, words),
      ),
    ],
  };
}

const pickSchema = z.object({ value: z.string() });
const entrySchema = z.object({
  value: z.string().nullish(),
  selected_option: pickSchema.nullish(),
  selected_options: z.array(pickSchema).nullish(),
});
export const modalStateSchema = z.record(z.string(), z.object({ value: entrySchema }));
type ModalState = z.output<typeof modalStateSchema>;

/** The values, and by block what is wrong with them. */
export function readModal(view: CardView, { form, action }: Press, state: ModalState) {
  const words = WORDS[view.locale];
  const fields = fieldsOf(form, action);
  const values: FormValues = {};
  const errors: Record<string, string> = {};

  const textIn = (block: string) => state[block]?.value.value ?? undefined;
  function picksIn<Entry>(block: string, entries: Entry[]): Entry[] {
    const entry = state[block]?.value;
    const picks = entry?.selected_options ?? (entry?.selected_option ? [entry.selected_option] : []);
    return picks.map(({ value }) => {
      const picked = entries.find((_, index) => `${index}` === value);
      if (!picked) throw unknownButton(view);
      return picked;
    });
  }
  function draftIn({ initial }: TextField, position: number): string | undefined {
    const [text, indentation] = [textIn(fieldBlock(position)), indentationOf(initial)];
    if (!text || !indentation) return text;
    if (state[indentationBlock(position)]?.value.selected_options?.length === 0) return text.trimStart();
    return indentationOf(text) ? text : indentation + text;
  }
  function itemsIn(field: PerItemChoiceField, position: number): ItemChoice[] {
    const given = field.items.flatMap(({ id }, index) => {
      const [choice] = picksIn(itemBlock(position, index), field.choices);
      const reason = textIn(reasonBlock(position, index))?.trim() || undefined;
      if (choice?.needsReason && !reason) errors[reasonBlock(position, index)] = words.required;
      if (reason && !choice) errors[itemBlock(position, index)] = words.required;
      return choice ? [{ id, choice: choice.id, reason }] : [];
    });
    const first = field.items.findIndex((_, index) => itemBlock(position, index) in state);
    if (given.length === 0 && first >= 0) errors[itemBlock(position, first)] = words.required;
    return given;
  }

  for (const [position, field] of fields.entries()) {
    if (field.type === "text") values[field.name] = draftIn(field, position);
    else if (field.type === "per_item_choice") values[field.name] = itemsIn(field, position);
    else if (field.type === "order") values[field.name] = textIn(fieldBlock(position));
    else {
      const ids = picksIn(fieldBlock(position), field.options).map(({ id }) => id);
      values[field.name] = field.type === "choice" ? ids[0] : ids;
    }
  }
  for (const [position, field] of fields.entries()) {
    const fault = field.type !== "per_item_choice" && faultOf(form, field, values);
    if (fault) errors[fieldBlock(position)] = faultText(fault, view.locale);
  }
  return { values, errors };
}
