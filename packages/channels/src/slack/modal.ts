// An action's fields as a modal, and a submitted modal as their values.
import {
  type ChoiceField,
  extensionOf,
  type Fault,
  type FormControl,
  type FormValues,
  fault,
  faultOf,
  faultText,
  fieldsSentBy,
  type ItemChoice,
  idValues,
  lacksReason,
  type MultiChoiceField,
  markHidden,
  mayBeBlank,
  type PerItemChoiceField,
  plainPrompt,
  type TextField,
} from "@askthread/shared";
import type { InputBlock, KnownBlock, ModalView, PlainTextOption } from "@slack/web-api";
import * as z from "zod";
import type { CardView } from "../adapter.ts";
import type { Press } from "../buttons.ts";
import { draftOf, fieldText, needsClearing, numberedLabels, optionTexts } from "../field-text.ts";
import { type Paragraph, paragraph, prompt } from "../paragraph.ts";
import { unknownButton } from "../signing.ts";
import { indentationOf, joinPresent, oneLine, shown } from "../text.ts";
import { WORDS, type Words } from "../words.ts";
import { label, richBlock, SLACK } from "./blocks.ts";

export const TYPED_TEXT = 3000;
const OPTIONS_IN_VIEW = 10;
const NO_PICK = "none";

// Blocks and options go by position: an id may be any text, and longer than Slack takes.
const fieldBlock = (position: number) => `field-${position}`;
const indentationBlock = (position: number) => `field-${position}-indentation`;
const itemBlock = (position: number, item: number) => `field-${position}-item-${item}`;
const reasonBlock = (position: number, item: number) => `field-${position}-reason-${item}`;

const menuOption = (text: string, index: number | string): PlainTextOption => ({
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

type Element = InputBlock["element"];

function listElement(field: ChoiceField | MultiChoiceField, words: Words): Element {
  const options = numberedLabels(field.options).map(menuOption);
  const initial = idValues(field.initial);
  const picked = options.filter((_, index) => initial.includes(field.options[index]?.id ?? ""));
  if (needsClearing(field)) options.push(menuOption(words.noPick, NO_PICK));
  const inView = options.length <= OPTIONS_IN_VIEW;
  if (field.type === "choice") {
    const list = { options, initial_option: picked[0] };
    return inView ? { type: "radio_buttons", ...list } : { type: "static_select", ...list };
  }
  // Slack refuses an empty list here.
  const list = { options, ...(picked.length > 0 && { initial_options: picked }) };
  return inView ? { type: "checkboxes", ...list } : { type: "multi_static_select", ...list };
}

const textElement = (field?: TextField): Element => ({
  type: "plain_text_input",
  multiline: !field?.short || Boolean(field.initial?.includes("\n")),
  max_length: Math.min(field?.maxLength ?? TYPED_TEXT, TYPED_TEXT),
  initial_value: field?.initial || undefined,
  placeholder: field?.placeholder ? label(field.placeholder, 150) : undefined,
});

/** Slack doesn't say that a picker can be emptied, so a value that may have to be is typed. */
function pickerElement({ standsFor: field }: FormControl): Element | undefined {
  if (field?.type === "date" && (field.required || !field.initial))
    return { type: "datepicker", initial_date: field.initial };
  if (field?.type !== "date_time" || !field.required) return;
  if (!field.initial) return { type: "datetimepicker" };
  const seconds = Date.parse(field.initial) / 1000;
  // It takes ten digits, and shows no seconds.
  if (/^\d{10}$/.test(`${seconds}`) && seconds % 60 === 0)
    return { type: "datetimepicker", initial_date_time: seconds };
}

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

type Drawn = { element: Element; above: Paragraph[]; hint?: string };

/** The modal covers the message, so whatever a control can't show is repeated above it. */
function drawn(field: Exclude<FormControl, PerItemChoiceField>, name: string, words: Words): Drawn {
  if (field.type === "order")
    return { element: textElement(), above: fieldText(field, words), hint: words.typeOrder };
  const picker = pickerElement(field);
  const needsZone = field.standsFor?.type === "date_time" && !picker;
  const hint = joinPresent([field.help?.replaceAll("\n", " · "), needsZone && words.withTimeZone], " · ");
  const saysAll = [name, hint].every((text) => showsWhole(text, SLACK.inputLabel));
  if (field.type === "text") {
    const { initial = "" } = field;
    const above = saysAll ? [] : fieldText({ ...field, initial: undefined }, words);
    // The box keeps the real characters, since marks in it would be sent as an edit.
    if (markHidden(initial) !== initial)
      above.push(...paragraph("text", words.hasHidden), ...paragraph("verbatim", initial));
    return { element: picker ?? textElement(field), above, ...(saysAll && { hint }) };
  }
  const labels = numberedLabels(field.options);
  const isInMenu = (text: string, index: number) => text === labels[index] && showsWhole(text, SLACK.label);
  const element = listElement(field, words);
  return saysAll && optionTexts(field.options).every(isInMenu)
    ? { element, above: [], hint }
    : { element, above: fieldText(field, words) };
}

function fieldBlocks(
  { form, action }: Press,
  field: FormControl,
  position: number,
  words: Words,
): KnownBlock[] {
  if (field.type === "per_item_choice") return itemBlocks(field, position);
  const name = field.label ? plainPrompt(field.label) : action.label;
  const { element, above, hint } = drawn(field, name, words);
  // Text in another field may stand in for a pick.
  const optional = mayBeBlank(form, field) || Boolean(extensionOf(form, field));
  return [
    ...richBlock(above),
    {
      ...input(fieldBlock(position), name, element, optional),
      hint: hint ? label(hint, SLACK.inputLabel) : undefined,
    },
    ...(indentationOf(draftOf(field)) ? [indentationInput(position, words)] : []),
  ];
}

export function modalOf(view: CardView, press: Press, metadata: string): ModalView {
  const { form, action } = press;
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
      ...fieldsSentBy(form, action.action).flatMap((field, position) =>
        fieldBlocks(press, field, position, words),
      ),
    ],
  };
}

const pickSchema = z.object({ value: z.string() });
const entrySchema = z.object({
  value: z.string().nullish(),
  selected_date: z.string().nullish(),
  selected_date_time: z.int().min(0).max(1e11).nullish(),
  selected_option: pickSchema.nullish(),
  selected_options: z.array(pickSchema).nullish(),
});
export const modalStateSchema = z.record(z.string(), z.object({ value: entrySchema }));
type ModalState = z.output<typeof modalStateSchema>;

/** The values, and by block what is wrong with them. */
export function readModal(view: CardView, { form, action }: Press, state: ModalState) {
  const fields = fieldsSentBy(form, action.action);
  const values: FormValues = {};
  const faults = new Map<string, Fault>();

  function textIn(block: string): string | undefined {
    const { value, selected_date, selected_date_time: seconds } = state[block]?.value ?? {};
    const moment = seconds ? new Date(seconds * 1000).toISOString().replace(".000", "") : undefined;
    return value ?? selected_date ?? moment;
  }
  function picksIn<Entry>(block: string, entries: Entry[]): Entry[] {
    const entry = state[block]?.value;
    const picks = entry?.selected_options ?? (entry?.selected_option ? [entry.selected_option] : []);
    return picks.flatMap(({ value }) => {
      if (value === NO_PICK) return [];
      const picked = entries.find((_, index) => `${index}` === value);
      if (!picked) throw unknownButton(view);
      return [picked];
    });
  }
  function draftIn(field: FormControl, position: number): string | undefined {
    const [text, indentation] = [textIn(fieldBlock(position)), indentationOf(draftOf(field))];
    if (!text || !indentation) return text;
    if (state[indentationBlock(position)]?.value.selected_options?.length === 0) return text.trimStart();
    return indentationOf(text) ? text : indentation + text;
  }
  function itemsIn(field: PerItemChoiceField, position: number): ItemChoice[] {
    return field.items.flatMap(({ id }, index) => {
      const [choice] = picksIn(itemBlock(position, index), field.choices);
      const reason = textIn(reasonBlock(position, index))?.trim() || undefined;
      const given = choice ? [{ id, choice: choice.id, reason }] : [];
      if (given.some((each) => lacksReason(field, each)))
        faults.set(reasonBlock(position, index), fault("needs_reason", {}));
      if (reason && !choice)
        faults.set(itemBlock(position, index), fault("required", { origin: "selection" }));
      return given;
    });
  }

  for (const [position, field] of fields.entries()) {
    if (field.type === "text" || field.type === "order") values[field.name] = draftIn(field, position);
    else if (field.type === "per_item_choice") values[field.name] = itemsIn(field, position);
    else {
      const ids = picksIn(fieldBlock(position), field.options).map(({ id }) => id);
      values[field.name] = field.type === "choice" ? ids[0] : ids;
    }
  }
  for (const [position, field] of fields.entries()) {
    const isOwn = (block: string) => `${block}-`.startsWith(`${fieldBlock(position)}-`);
    const found = faultOf(form, field, values);
    // An item's own fault says where it is. A field's goes to its first input.
    if (found && ![...faults.keys()].some(isOwn))
      faults.set(
        (field.type === "per_item_choice" && Object.keys(state).find(isOwn)) || fieldBlock(position),
        found,
      );
  }
  const errors = [...faults].map(([block, each]) => [
    block,
    oneLine(faultText(each, view.locale), SLACK.error),
  ]);
  return { values, errors: Object.fromEntries(errors) };
}
