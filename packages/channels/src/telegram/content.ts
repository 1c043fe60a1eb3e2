import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { Button, Message } from "../adapter.ts";
import { type Paragraph, textOf } from "../paragraph.ts";
import { oneLine } from "../text.ts";

// Telegram ignores a message's entities past the hundredth.
const ENTITY_LIMIT = 90;
const BUTTON_LABEL = 60;

// With no markup at all, Telegram still finds mentions, commands, hashtags and links, except in code.
const isLive = (word: string) => /[@#/]\S|\S\.[\p{L}\d]/u.test(word);

type Look = "bold" | "italic" | "code" | undefined;
const LOOKS: Partial<Record<Paragraph["style"], Look>> = { title: "bold", note: "italic" };

/** Code can't be inside another entity, so each character has one look. */
function entitiesOf(paragraph: Paragraph, start: number): MessageEntity[] {
  const { style, runs } = paragraph;
  const text = textOf(paragraph);
  if (style === "verbatim") return [{ type: "pre", offset: start, length: text.length }];
  const looks = runs.flatMap(({ text, bold, code }) =>
    Array<Look>(text.length).fill(code ? "code" : bold ? "bold" : LOOKS[style]),
  );
  for (const { 0: word, index } of text.matchAll(/\S+/g))
    if (isLive(word)) looks.fill("code", index, index + word.length);

  const entities: MessageEntity[] = [];
  for (const [index, type] of looks.entries()) {
    const last = entities.at(-1);
    if (type && last && looks[index - 1] === type) last.length++;
    else if (type) entities.push({ type, offset: start + index, length: 1 });
  }
  return entities;
}

/** Text with entities beside it. Nothing is parsed, so nothing needs escaping. */
export function inertText(paragraphs: Paragraph[]) {
  let text = "";
  let entities: MessageEntity[] = [];
  for (const paragraph of paragraphs) {
    if (text) text += "\n\n";
    entities.push(...entitiesOf(paragraph, text.length));
    text += textOf(paragraph);
  }
  if (entities.length > ENTITY_LIMIT) entities = [{ type: "pre", offset: 0, length: text.length }];
  return { text, entities, link_preview_options: { is_disabled: true } };
}

export const keyboardOf = (rows: Button[][]): InlineKeyboardMarkup => ({
  inline_keyboard: rows.map((row) =>
    row.map(({ label, data }) => ({ text: oneLine(label, BUTTON_LABEL), callback_data: data })),
  ),
});

export function contentOf({ paragraphs, buttons, askButton, link }: Message) {
  const content = inertText(paragraphs);
  const sideBySide = buttons.length === 2 && buttons.every(({ label }) => label.length <= 16);
  const rows = sideBySide ? [buttons] : buttons.map((button) => [button]);
  return {
    ...content,
    // In the text, because Telegram refuses a whole message whose URL button names a host like localhost.
    text: `${content.text}\n\n${link.label}: ${link.url}`,
    reply_markup: keyboardOf(askButton ? [...rows, [askButton]] : rows),
  };
}

export const refOf = (chatId: number | string, messageId: number) => `${chatId}/${messageId}`;

export function placeOf(ref: string) {
  const [chatId = "", messageId] = ref.split("/");
  return { chat_id: chatId, message_id: Number(messageId) };
}

export const replyTo = (ref: string) => ({
  reply_parameters: { message_id: placeOf(ref).message_id, allow_sending_without_reply: true },
});
