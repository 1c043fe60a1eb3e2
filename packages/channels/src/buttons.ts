// The buttons under a card, and what a press of one means.
import {
  type ChoiceField,
  type Form,
  type FormAction,
  type FormField,
  type FormValues,
  formOf,
} from "@askthread/shared";
import type { Button, CardView } from "./adapter.ts";
import { ASK, askForm } from "./ask-agent.ts";
import { numbered } from "./card-text.ts";
import { readSigned, sign, unknownButton } from "./signing.ts";

const ONE_TAP_OPTIONS = 10;

export const fieldsOf = (form: Form, action: FormAction): FormField[] =>
  form.fields.filter((field) => action.sends.includes(field.name));

/** The short list from which one pick is this action's whole answer, if there is one. */
function oneTapChoice(form: Form, action: FormAction): ChoiceField | undefined {
  const [first, ...others] = fieldsOf(form, action);
  if (first?.type !== "choice" || first.options.length > ONE_TAP_OPTIONS) return;
  // Among several actions, an option's label alone wouldn't say which of them it takes.
  if (form.actions.length > 1) return;
  return others.every((field) => field.type === "text" && field.extends === first.name) ? first : undefined;
}

export function buttonsOf(view: CardView, form: Form): Button[] {
  return form.actions.flatMap((action, position): Button[] => {
    if (action.boardOnly) return [];
    const [, other] = fieldsOf(form, action);
    const data = sign(view, `${position}`);
    const choice = oneTapChoice(form, action);
    if (!choice) {
      // The ellipsis promises a dialog before anything is decided.
      return [
        { label: action.sends.length > 0 ? `${action.label}…` : action.label, data, tone: action.tone },
      ];
    }
    const picks = choice.options.map((option, index) => ({
      label: numbered(option, index),
      data: sign(view, `${position}:${index}`),
    }));
    return other ? [...picks, { label: `${other.label}…`, data }] : picks;
  });
}

/** With `values` the press is a whole answer. Without, it opens a dialog for the action's fields. */
export type Press = { form: Form; action: FormAction; values?: FormValues };

export function readPress(view: CardView, data: string): Press {
  const command = readSigned(view, data);
  if (command === ASK) return askForm(view);
  const form = formOf(view.card, view.locale);
  const [position = -1, pick] = command.split(":").map(Number);
  const action = form.actions[position];
  if (!action || action.boardOnly) throw unknownButton(view);
  if (pick === undefined) return { form, action, values: action.sends.length === 0 ? {} : undefined };
  const choice = oneTapChoice(form, action);
  const option = choice?.options[pick];
  if (!choice || !option) throw unknownButton(view);
  return { form, action, values: { [choice.name]: option.id } };
}
