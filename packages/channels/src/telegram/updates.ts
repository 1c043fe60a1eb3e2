// What people do in Telegram: a press, a reply to a prompt, a command.
import { Refusal } from "@askthread/shared";
import type { CallbackQuery, Message, Update, User } from "grammy/types";
import type { Api } from "grammy/web";
import type { Dialog, Host } from "../adapter.ts";
import { readPress } from "../buttons.ts";
import { explain } from "../faults.ts";
import { paragraph } from "../paragraph.ts";
import { readSigned, unknownButton } from "../signing.ts";
import { oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { call } from "./calls.ts";
import { inertText, refOf } from "./content.ts";
import { continueDialog, endDialog, redrawDialog, startDialog, type Turn } from "./dialog.ts";
import { parseMove } from "./screen.ts";

const ALERT_LENGTH = 200;
const NOTICE_LENGTH = 4000;

async function turnOf(api: Api, host: Host, person: User, ref: string, dialog?: Dialog): Promise<Turn> {
  const cardRef = dialog?.cardRef ?? ref;
  const view = await host.open(`${person.id}`, cardRef);
  if (dialog && dialog.accountId !== `${person.id}`)
    throw new Refusal("forbidden", WORDS[host.locale].notYourDialog);
  return { api, host, person, view, cardRef };
}

/** Returns whether an answer was saved. */
async function press(api: Api, host: Host, { from, message, data = "" }: CallbackQuery): Promise<boolean> {
  if (!message) throw unknownButton(host);
  const ref = refOf(message.chat.id, message.message_id);
  const dialog = await host.findDialog(ref);
  const turn = await turnOf(api, host, from, ref, dialog);
  if (!dialog) {
    const { form, action, values } = readPress(turn.view, data);
    if (values) await host.answer(`${from.id}`, ref, action.action, values);
    else await startDialog(turn, form, action);
    return Boolean(values);
  }
  const pressed = parseMove(readSigned(turn.view, data));
  if (!pressed) throw unknownButton(host);
  const { step, move } = pressed;
  if (move.verb === "cancel") await endDialog(turn, dialog);
  else if (step === dialog.draft.step) return continueDialog(turn, dialog, move);
  else await redrawDialog(turn, dialog);
  return false;
}

async function onPress(api: Api, host: Host, query: CallbackQuery): Promise<void> {
  const reply = await press(api, host, query).then(
    (saved) => (saved ? { text: WORDS[host.locale].saved } : {}),
    (error) => ({ text: oneLine(explain(error, host), ALERT_LENGTH), show_alert: true }),
  );
  await call(api.raw.answerCallbackQuery({ callback_query_id: query.id, ...reply }));
}

const say = (api: Api, chatId: number, text: string) =>
  call(
    api.raw.sendMessage({ chat_id: chatId, ...inertText(paragraph("text", oneLine(text, NOTICE_LENGTH))) }),
  );

/** Of the bot's messages, only a prompt opens with a mention. */
const isPromptFor = (person: User, { from, entities = [] }: Pick<Message, "from" | "entities">) =>
  from?.is_bot && entities.some((each) => each.type === "text_mention" && each.user.id === person.id);

/** Only a reply to a dialog's current prompt counts. Any other message is conversation. */
async function onReply(api: Api, host: Host, person: User, message: Message, ref: string): Promise<void> {
  const dialog = await host.findDialog(ref);
  if (dialog?.promptRef !== ref) {
    if (isPromptFor(person, message.reply_to_message ?? {}))
      await say(api, person.id, WORDS[host.locale].lateReply);
    return;
  }
  try {
    const turn = await turnOf(api, host, person, ref, dialog);
    if (!message.text) throw new Refusal("unprocessable", WORDS[host.locale].textOnly);
    await continueDialog(turn, dialog, { verb: "reply", text: message.text });
  } catch (error) {
    // A message in a group can't be private, so this goes to the person's own chat with the bot.
    await say(api, person.id, explain(error, host));
  }
}

async function onMessage(api: Api, host: Host, person: User, message: Message): Promise<unknown> {
  const { chat, reply_to_message: repliedTo } = message;
  const words = WORDS[host.locale];
  const [, command, code] = /^\/(start|room)(?:@\w+)?(?:\s+(\S+))?\s*$/.exec(message.text ?? "") ?? [];
  if (command === "room") return say(api, chat.id, words.room(`${chat.id}`));
  if (command === "start" && chat.type === "private") {
    const account = { id: `${person.id}`, name: person.username ?? person.first_name };
    const reply = code
      ? await host.link(account, code).then(words.linked, (error) => explain(error, host))
      : words.unlinked;
    return say(api, chat.id, reply);
  }
  if (repliedTo) return onReply(api, host, person, message, refOf(chat.id, repliedTo.message_id));
}

export async function handleUpdate(api: Api, host: Host, { callback_query, message }: Update): Promise<void> {
  if (callback_query) await onPress(api, host, callback_query);
  else if (message?.from) await onMessage(api, host, message.from, message);
}
