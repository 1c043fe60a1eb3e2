// A dialog is a message of its own, for one person: in a group, a keyboard on the card would mix everyone's ticks.
import { defaultValues, type Fault, type Form, type FormAction, faultText, Refusal } from "@askthread/shared";
import type { User } from "grammy/types";
import type { Api } from "grammy/web";
import type { CardView, Dialog, Draft, Host } from "../adapter.ts";
import { ASK, askForm, sendDialog } from "../ask-agent.ts";
import { askedForm, cardName } from "../card-text.ts";
import { paragraph } from "../paragraph.ts";
import { unknownButton } from "../signing.ts";
import { joinPresent, oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { call, closeDialog, editMessage, removeMessage } from "./calls.ts";
import { inertText, keyboardOf, placeOf, refOf, replyTo } from "./content.ts";
import { digestOfAnswer, reviewOf } from "./review.ts";
import { screenOf } from "./screen.ts";
import { applyMove, isWholeAnswer, type Move, nextStep, stepsOf } from "./steps.ts";

/** One person acting on one card. */
export type Turn = { api: Api; host: Host; person: User; view: CardView; cardRef: string };

const MESSAGE_LENGTH = 4096;

async function sendPrompt({ api, person }: Turn, dialogRef: string, prompt: string): Promise<string> {
  const name = oneLine(person.first_name, 64);
  const { text, entities, ...options } = inertText(paragraph("text", prompt));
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
async function show(
  turn: Turn,
  form: Form,
  action: FormAction,
  draft: Draft,
  shownIn?: string,
  fault?: string,
) {
  const { api, host, person, view, cardRef } = turn;
  const screen =
    draft.step < stepsOf(form, action.action).length
      ? screenOf(view, form, action, draft)
      : reviewOf(view, form, action, draft);
  const [words, name] = [WORDS[view.locale], oneLine(person.first_name, 64)];
  const who = action.action === ASK ? words.asking(name) : words.answering(name, oneLine(action.label, 60));
  const paragraphs = [...paragraph("note", who, cardName(view)), ...screen.paragraphs];
  const content = { ...inertText(paragraphs), reply_markup: keyboardOf(screen.rows) };
  if (content.text.length > MESSAGE_LENGTH) throw new Refusal("unprocessable", words.tooLong);

  let ref = shownIn;
  if (ref) await editMessage(api, ref, content);
  else {
    const sent = await call(
      api.raw.sendMessage({ ...content, chat_id: placeOf(cardRef).chat_id, ...replyTo(cardRef) }),
    );
    ref = refOf(sent.chat.id, sent.message_id);
  }
  const promptRef = screen.prompt
    ? await sendPrompt(turn, ref, joinPresent([screen.prompt, fault], "\n\n⚠ "))
    : null;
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
  const values = defaultValues(form);
  const step = nextStep(stepsOf(form, action.action), -1, values);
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
  const form = askedForm(view);
  const action = form.actions.find((each) => each.action === draft.action);
  if (!action) throw unknownButton(view);
  return { form, action };
}

/** Also for a press on another step than the draft's: a second tap, or a drawing that failed half-way. */
export async function redrawDialog(turn: Turn, dialog: Dialog, fault?: string): Promise<void> {
  const { form, action } = formBehind(turn.view, dialog.draft);
  await show(turn, form, action, dialog.draft, dialog.ref, fault);
}

/** The draft to draw after a move, or else the one to send. */
function outcomeOf(
  view: CardView,
  draft: Draft,
  move: Move,
): { draft: Draft; sends?: boolean; fault?: Fault } {
  const { form, action } = formBehind(view, draft);
  const steps = stepsOf(form, action.action);
  const step = steps[draft.step];
  if (!step) {
    if (move.verb === "send") return { draft, sends: move.digest === digestOfAnswer(form, draft) };
    if (move.verb === "next") return { draft: { ...draft, step: draft.step + 1 } };
    return { draft: (move.verb === "back" && draft.before) || draft };
  }
  if (move.verb === "send") return { draft };
  const { draft: next, fault } = applyMove(form, step, draft, move);
  if (next.step < steps.length) return { draft: next, fault };
  // Typing never sends an answer. A question to the agent is none.
  const sends = action.action === ASK || (move.verb === "next" && isWholeAnswer(steps));
  return { draft: { ...next, before: draft }, sends };
}

/** Returns whether the move was the last, and the answer is saved. */
export async function continueDialog(turn: Turn, dialog: Dialog, move: Move): Promise<boolean> {
  const { draft, sends, fault } = outcomeOf(turn.view, dialog.draft, move);
  const why = fault && faultText(fault, turn.view.locale);
  // A press gets a pop-up, and a reply is asked for again.
  if (why && move.verb !== "reply") throw new Refusal("unprocessable", why);
  if (!sends) {
    await redrawDialog(turn, { ...dialog, draft }, why);
    return false;
  }
  const { accountId, cardRef, ref: dialogId } = dialog;
  await sendDialog(turn.host, { accountId, cardRef, dialogId, action: draft.action, values: draft.values });
  await endDialog(turn, dialog);
  return true;
}
