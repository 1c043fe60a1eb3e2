// One prompt for each type of field. Nothing here knows a kind.
import { once } from "node:events";
import {
  type ChoiceField,
  type FormField,
  type FormOption,
  type FormValues,
  type ItemChoice,
  idValues,
  type MultiChoiceField,
  type PerItemChoiceField,
  TEXT_LIMITS,
  type TextField,
  textValue,
} from "@askthread/shared";
import { isCancel, log, multiselect, select, text } from "@clack/prompts";
import { edit } from "@inquirer/external-editor";
import { optionDetails } from "../cards/card-text.ts";
import { indented, shorten } from "../table.ts";
import { terminalLine } from "../terminal-text.ts";

const ROWS_SHOWN = 12;
const REQUIRED_REASON = { required: true, maxLength: TEXT_LIMITS.reason };

/** Escape or Ctrl-C at a prompt. */
export class Cancelled extends Error {}

async function answered<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (isCancel(value)) throw new Cancelled();
  return value as Exclude<T, symbol>;
}

/** Picks one. The cursor starts on the first, so put there what a stray Enter may safely choose. */
export async function choose<T>(message: string, choices: [label: string, value: T][]): Promise<T> {
  const options = choices.map(([label], value) => ({ label: terminalLine(label), value }));
  const at = await answered(select({ message: terminalLine(message), options, maxItems: ROWS_SHOWN }));
  return choices[at]?.[1] as T;
}

const CANCEL_KEYS = ["\u0003", "\u001b"];

/** Waits for a key, or for the signal. */
export async function pause(message: string, signal: AbortSignal): Promise<void> {
  const { stdin } = process;
  stdin.setRawMode(true).resume();
  log.info(terminalLine(message));
  const [key] = await once(stdin, "data", { signal }).catch(() => []);
  stdin.setRawMode(false).pause();
  if (CANCEL_KEYS.includes(String(key))) throw new Cancelled();
}

export const typed = (
  message: string,
  { required, maxLength, initial }: Pick<TextField, "required" | "maxLength" | "initial">,
) =>
  answered(
    text({
      message: terminalLine(required ? message : `${message} (optional)`),
      initialValue: initial,
      validate(value = "") {
        if (required && !value.trim()) return "Type something.";
        return value.length > maxLength ? `Type at most ${maxLength} characters.` : undefined;
      },
    }),
  );

async function promptText(field: TextField, earlier: string | undefined): Promise<string> {
  if (field.initial === undefined) return typed(field.label, field);
  let current = earlier ?? field.initial;
  const choices: [string, boolean][] = [
    ["Keep it as shown", false],
    ["Edit it in your editor", true],
  ];
  while (await choose(field.label, choices)) {
    current = edit(current);
    log.message(indented(current));
  }
  return current;
}

function promptChoice(field: ChoiceField, textFollows: boolean): Promise<string | undefined> {
  const choices = field.options.map(({ id, label }): [string, string | undefined] => [label, id]);
  if (textFollows || !field.required) choices.push([textFollows ? "None of these" : "No answer", undefined]);
  return choose(field.label ?? "Pick one", choices);
}

const checkbox = (option: FormOption) => ({
  value: option.id,
  label: terminalLine(option.parentId ? `↳ ${option.label}` : option.label),
  hint: shorten(terminalLine(option.description ?? ""), 60) || undefined,
});

async function promptMany(
  field: MultiChoiceField,
  earlier: string[],
  textFollows: boolean,
): Promise<string[]> {
  const min = textFollows ? 0 : field.min;
  const picked = await answered(
    multiselect({
      message: terminalLine(field.label ?? "Pick with Space, or all with A"),
      options: field.options.map(checkbox),
      initialValues: earlier,
      required: false,
      maxItems: ROWS_SHOWN,
    }),
  );
  if (picked.length >= min && picked.length <= field.max) return picked;
  log.warn(`That is ${picked.length}. Pick ${min === field.max ? min : `from ${min} to ${field.max}`}.`);
  return promptMany(field, picked, textFollows);
}

async function promptItems(field: PerItemChoiceField): Promise<ItemChoice[]> {
  const open = field.items.filter((item) => !field.saved.some(({ id }) => id === item.id));
  const bulk = field.choices.find(({ id, needsReason }) => id === field.bulkChoice && !needsReason);
  const given: ItemChoice[] = [];

  for (const [index, item] of open.entries()) {
    const rest = open.slice(index);
    type Step = "later" | "stop" | "bulk" | PerItemChoiceField["choices"][number];
    const steps = field.choices.map((choice): [string, Step] => [choice.label, choice]);
    if (field.partial) steps.unshift(["Decide later", "later"]);
    if (bulk && rest.length > 1) steps.push([`${bulk.label} all ${rest.length} that remain`, "bulk"]);
    if (field.partial && given.length > 0) steps.push(["Stop here", "stop"]);

    if (optionDetails(item)) log.message(indented(`${item.label}\n${optionDetails(item)}`, ""));
    const step = await choose(`${index + 1}/${open.length} ${item.label}`, steps);
    if (step === "stop") break;
    if (step === "bulk") return [...given, ...rest.map(({ id }) => ({ id, choice: bulk?.id ?? "" }))];
    if (step === "later") continue;
    const reason = step.needsReason ? await typed(field.reasonLabel, REQUIRED_REASON) : undefined;
    given.push({ id: item.id, choice: step.id, reason });
  }
  return given;
}

/** Asks for each field in turn, starting from `values` and writing into it. */
export async function promptFields(fields: FormField[], values: FormValues): Promise<void> {
  for (const field of fields) {
    const { name } = field;
    const textFollows = fields.some((other) => other.type === "text" && other.extends === name);
    if (field.type === "text") values[name] = await promptText(field, textValue(values[name]));
    if (field.type === "choice") values[name] = await promptChoice(field, textFollows);
    if (field.type === "multi_choice")
      values[name] = await promptMany(field, idValues(values[name]), textFollows);
    if (field.type === "per_item_choice") values[name] = await promptItems(field);
  }
}
