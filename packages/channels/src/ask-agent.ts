// Ask the agent is a form of one field, so each service's dialog can draw it like an answer.
import {
  type Form,
  type FormAction,
  type FormValues,
  formOf,
  TEXT_LIMITS,
  takesQuestions,
  textValue,
} from "@askthread/shared";
import type { Button, CardView, Host } from "./adapter.ts";
import { sign } from "./signing.ts";
import { WORDS } from "./words.ts";

/** The colon keeps it apart from any kind's actions. */
export const ASK = ":ask";
const QUESTION = "question";

/** A check's agent never replies. */
export const askButtonOf = (view: CardView): Button | undefined =>
  takesQuestions(view.card) && view.occasion !== "check"
    ? { label: `${WORDS[view.locale].askAgent}…`, data: sign(view, ASK) }
    : undefined;

export function askForm({ card, locale }: CardView): { form: Form; action: FormAction } {
  const words = WORDS[locale];
  const action: FormAction = { action: ASK, label: words.askAgent, tone: "primary", sends: [QUESTION] };
  const { headline, text } = formOf(card, locale);
  const field = {
    type: "text",
    name: QUESTION,
    label: words.yourQuestion,
    help: words.staysOpen,
    required: true,
    maxLength: TEXT_LIMITS.prompt,
  } as const;
  return { action, form: { text: headline ?? text, fields: [field], actions: [action] } };
}

type Filled = { accountId: string; cardRef: string; action: string; values: FormValues; dialogId: string };

/** Sends a dialog that has been filled in: a question to the agent, or else an answer. */
export const sendDialog = (
  host: Host,
  { accountId, cardRef, action, values, dialogId }: Filled,
): Promise<void> =>
  action === ASK
    ? host.askAgent(accountId, cardRef, { text: textValue(values[QUESTION]) ?? "", key: dialogId })
    : host.answer(accountId, cardRef, action, values);
