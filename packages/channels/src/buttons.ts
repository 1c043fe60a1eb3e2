// The buttons under a card, and what a press of one means.
import {
  type ChoiceField,
  type Form,
  type FormAction,
  type FormValues,
  fieldsSentBy,
  formOf,
  initialValues,
  Refusal,
} from "@askthread/shared";
import type { Button, CardView } from "./adapter.ts";
import { ASK, askForm } from "./ask-agent.ts";
import { askedForm } from "./card-text.ts";
import { numberedLabels } from "./field-text.ts";
import { digestOf, readSigned, sign, unknownButton } from "./signing.ts";
import { WORDS } from "./words.ts";

const ONE_TAP_OPTIONS = 10;
const ADOPT = "same";

/** The short list from which one pick is this action's whole answer, if there is one. */
function oneTapChoice(form: Form, action: FormAction): ChoiceField | undefined {
  const [first, ...others] = fieldsSentBy(form, action.action);
  if (first?.type !== "choice" || first.options.length > ONE_TAP_OPTIONS) return;
  // Among several actions, an option's label alone wouldn't say which of them it takes.
  if (form.actions.length > 1) return;
  return others.every((field) => field.type === "text" && field.extends === first.name) ? first : undefined;
}

/** Once someone has approved, the only values that this action can take are theirs. */
function approvedValues({ card }: CardView, action: FormAction): FormValues | undefined {
  const isBound = action.action === "accept" && action.sends.length > 0 && card.approvals.length > 0;
  return isBound ? initialValues(formOf(card)) : undefined;
}

export function buttonsOf(view: CardView, form: Form): Button[] {
  return form.actions.flatMap((action, position): Button[] => {
    if (action.boardOnly) return [];
    const approved = approvedValues(view, action);
    if (approved) {
      const data = sign(view, `${position}:${ADOPT}:${digestOf(approved)}`);
      return [{ label: WORDS[view.locale].approveSame, data, tone: action.tone }];
    }
    const [, other] = fieldsSentBy(form, action.action);
    const data = sign(view, `${position}`);
    const choice = oneTapChoice(form, action);
    if (!choice) {
      // The ellipsis promises a dialog before anything is decided.
      return [
        { label: action.sends.length > 0 ? `${action.label}…` : action.label, data, tone: action.tone },
      ];
    }
    const picks = numberedLabels(choice.options).map((label, index) => ({
      label,
      data: sign(view, `${position}:${index}`),
    }));
    return other ? [...picks, { label: `${other.label}…`, data }] : picks;
  });
}

/** With `values` the press is a whole answer. Without, it opens a dialog for the action's fields. */
export type Press = { form: Form; action: FormAction; values?: FormValues };

/** The form behind a button, which stays the same whatever has become of the card. */
export function formOfButton(view: CardView, data: string): Press {
  const command = readSigned(view, data);
  if (command === ASK) return askForm(view);
  const form = askedForm(view);
  const action = form.actions[Number.parseInt(command, 10)];
  if (!action || action.boardOnly) throw unknownButton(view);
  return { form, action };
}

/** A message is edited only some time after its card changes, so a press counts for what it was drawn beside. */
export function readPress(view: CardView, data: string): Press {
  const { form, action } = formOfButton(view, data);
  if (action.action === ASK) return { form, action };
  const [, pick, digest] = readSigned(view, data).split(":");
  const approved = approvedValues(view, action);
  if (approved || pick === ADOPT) {
    if (approved && digest === digestOf(approved)) return { form, action, values: approved };
    throw new Refusal("conflict", WORDS[view.locale].approvalChanged);
  }
  if (pick === undefined) return { form, action, values: action.sends.length === 0 ? {} : undefined };
  const choice = oneTapChoice(form, action);
  const option = choice?.options[Number(pick)];
  if (!choice || !option) throw unknownButton(view);
  return { form, action, values: { [choice.name]: option.id } };
}
