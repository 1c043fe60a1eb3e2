// A dialog is a message of its own, for one person: in a group, a keyboard on the card would mix everyone's ticks.
import { type Form, type FormAction, formOf, initialValues } from "@askthread/shared";
import type { User } from "grammy/types";
import type { Api } from "grammy/web";
import type { CardView, Dialog, Draft, Host, Paragraph } from "../adapter.ts";
import { ASK, askForm, sendDialog } from "../ask-agent.ts";
import { fieldsOf } from "../buttons.ts";
import { unknownButton } from "../signing.ts";
import { clip, oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { call, closeDialog, editMessage, removeMessage } from "./calls.ts";
import { inertText, keyboardOf, placeOf, refOf, replyTo } from "./content.ts";
import { screenOf } from "./screen.ts";
import { applyMove, type Move, nextStep, stepsOf } from "./steps.ts";

/** One person acting on one card. */
export type Turn = { api: Api; host: Host; person: User; view: CardView; cardRef: string };

const STEP_TEXT = 3850;

async function sendPrompt({ api, person }: Turn, dialogRef: string, prompt: string): Promise<string> {
  const name = oneLine(person.first_name, 64);
  const { text, entities, ...options } = inertText([{ style: "text", text: prompt }]);
  const sent = await call(
    api.raw.sendMessage({
      ...options,
      chat_id: placeOf(dialogRef).chat_id,
      text: `${name}, ${text}`,
      // The mention aims the reply box at this person alone.
      entities: [
        { type: "text_mention", offset: 0, length: name.length, user: person },
        ...entities.map((entity) => ({ ...entity, offset: entity.offset + name.length + 2 })),
      ],
      reply_markup: { force_reply: true, selective: true },
      ...replyTo(dialogRef),
    }),
  );
  return refOf(sent.chat.id, sent.message_id);
}

/** Draws the draft's step, in a new message unless the dialog has one, and stores the draft. */
async function show(turn: Turn, form: Form, action: FormAction, draft: Draft, shownIn?: string) {
  const { api, host, person, view, cardRef } = turn;
  const screen = screenOf(view, action, fieldsOf(form, action), draft);
  const [words, name] = [WORDS[view.locale], oneLine(person.first_name, 64)];
  const heading = action.action === ASK ? words.asking(name) : words.answering(name, action.label);
  const paragraphs: Paragraph[] = [
    { style: "note", text: heading },
    { style: "text", text: clip(screen.text, STEP_TEXT) },
  ];
  const content = { ...inertText(paragraphs), reply_markup: keyboardOf(screen.rows) };

  let ref = shownIn;
  if (ref) await editMessage(api, ref, content);
  else {
    const sent = await call(
      api.raw.sendMessage({ ...content, chat_id: placeOf(cardRef).chat_id, ...replyTo(cardRef) }),
    );
    ref = refOf(sent.chat.id, sent.message_id);
  }
  const promptRef = screen.prompt ? await sendPrompt(turn, ref, screen.prompt) : null;
  const replaced = await host.saveDialog({ cardRef, accountId: `${person.id}`, ref, promptRef, draft });
  if (replaced?.ref === ref) await removeMessage(api, replaced.promptRef);
  else if (replaced) await closeDialog(api, replaced);
}

/** The answer that this person has begun, which a question to the agent mustn't cost them. */
async function answerUnderWay({ host, person, cardRef }: Turn): Promise<Draft | undefined> {
  const draft = (await host.dialogOf(`${person.id}`, cardRef))?.draft;
  return draft?.action === ASK ? draft.setAside : draft;
}

export async function startDialog(turn: Turn, form: Form, action: FormAction): Promise<void> {
  const values = initialValues(form);
  const step = nextStep(stepsOf(fieldsOf(form, action)), -1, values);
  const setAside = action.action === ASK ? await answerUnderWay(turn) : undefined;
  await show(turn, form, action, { action: action.action, step, values, setAside });
}

export async function endDialog(turn: Turn, dialog: Dialog): Promise<void> {
  const { setAside } = dialog.draft;
  if (setAside) {
    const { form, action } = formBehind(turn.view, setAside);
    // In a new message, where a second tap on Cancel can't land.
    return show(turn, form, action, setAside);
  }
  await turn.host.forgetDialog(dialog);
  await closeDialog(turn.api, dialog);
}

function formBehind(view: CardView, draft: Draft) {
  if (draft.action === ASK) return askForm(view);
  const form = formOf(view.card, view.locale);
  const action = form.actions.find((each) => each.action === draft.action);
  if (!action) throw unknownButton(view);
  return { form, action };
}

/** For a press on another step than the draft's: a second tap, or a drawing that failed half-way. */
export async function redrawDialog(turn: Turn, dialog: Dialog): Promise<void> {
  const { form, action } = formBehind(turn.view, dialog.draft);
  await show(turn, form, action, dialog.draft, dialog.ref);
}

/** Returns whether the move was the last, and the answer is saved. */
export async function continueDialog(turn: Turn, dialog: Dialog, move: Move): Promise<boolean> {
  const { host, view } = turn;
  const { form, action } = formBehind(view, dialog.draft);
  const fields = fieldsOf(form, action);
  const draft = applyMove(fields, dialog.draft, move, WORDS[view.locale]);
  if (draft.step < stepsOf(fields).length) {
    await show(turn, form, action, draft, dialog.ref);
    return false;
  }
  const { accountId, cardRef, ref: dialogId } = dialog;
  await sendDialog(host, { accountId, cardRef, dialogId, action: action.action, values: draft.values });
  await endDialog(turn, dialog);
  return true;
}
