import { type Form, type FormField, formOf, type Locale } from "@askthread/shared";
import type { CardView, Limits, Message, Paragraph } from "./adapter.ts";
import { askButtonOf } from "./ask-agent.ts";
import { buttonsOf, fieldsOf } from "./buttons.ts";
import { briefText, exchangeText, outcomeText, questionText, subjectOf } from "./card-text.ts";
import { clip } from "./text.ts";
import { WORDS } from "./words.ts";

const PARAGRAPH_GAP = 2;

type Content = Pick<Message, "paragraphs" | "buttons">;

const sizeOfAll = (paragraphs: Paragraph[], limits: Limits) =>
  paragraphs.reduce((size, { text }) => size + limits.sizeOf(text) + PARAGRAPH_GAP, 0);

const note = (text: string): Paragraph => ({ style: "note", text });

/** As much of the start as fits, then the notice that there is more. */
function shorten(paragraphs: Paragraph[], notice: Paragraph, limits: Limits): Paragraph[] {
  const kept: Paragraph[] = [];
  let room = limits.size - sizeOfAll([notice], limits);
  for (const paragraph of paragraphs) {
    const size = sizeOfAll([paragraph], limits);
    if (size > room) {
      let length = Math.min(paragraph.text.length, room);
      const cut = () => ({ ...paragraph, text: clip(paragraph.text, length) });
      while (length > 1 && sizeOfAll([cut()], limits) > room) length = Math.floor(length * 0.9);
      if (length > 1) kept.push(cut());
      break;
    }
    kept.push(paragraph);
    room -= size;
  }
  return [...kept, notice];
}

function fitsControls(fields: FormField[], controls: NonNullable<Limits["controls"]>): boolean {
  let inputs = 0;
  for (const field of fields) {
    inputs += field.type === "per_item_choice" ? 2 * field.items.length : 1;
    if ("options" in field && field.options.length > controls.options) return false;
    if (field.type === "text" && (field.initial?.length ?? 0) > controls.typedText) return false;
  }
  return inputs <= controls.inputs;
}

function obstaclesTo(view: CardView, form: Form, { controls }: Limits): string[] {
  const words = WORDS[view.locale];
  if (view.card.payload.target?.type === "issue_document" && !view.document) return [words.unseenDocument];
  const inChat = form.actions.filter((action) => !action.boardOnly);
  const fits = !controls || inChat.every((action) => fitsControls(fieldsOf(form, action), controls));
  return fits ? [] : [words.tooManyControls];
}

/**
 * The one rule: a card gets controls only if the message shows all of it, its document included, and the
 * service's controls can take every answer. Otherwise the message says why, and links to the board.
 */
function composeQuestion(view: CardView, form: Form, limits: Limits): Content {
  const words = WORDS[view.locale];
  const question = questionText(view, form);
  const obstacles = obstaclesTo(view, form, limits);
  const boardOnly = form.actions
    .filter((action) => action.boardOnly)
    .map(({ label }) => words.boardOnly(label));
  const paragraphs = [...question, ...[...boardOnly, ...obstacles].map(note)];
  if (sizeOfAll(paragraphs, limits) > limits.size) {
    return { paragraphs: shorten(question, note(words.tooLong), limits), buttons: [] };
  }
  return { paragraphs, buttons: limits.controls && obstacles.length === 0 ? buttonsOf(view, form) : [] };
}

function composeOutcome(view: CardView, form: Form, limits: Limits): Content {
  const outcome = outcomeText(view, form);
  const fits = sizeOfAll(outcome, limits) <= limits.size;
  const paragraphs = fits ? outcome : shorten(outcome, note(WORDS[view.locale].shortened), limits);
  return { paragraphs, buttons: [] };
}

/** The latest comments that fit after `above`. `showsLatest` is false if even the last had to be cut. */
function withExchange(view: CardView, above: Paragraph[], limits: Limits) {
  const words = WORDS[view.locale];
  const comments = exchangeText(view);
  const start = [...above, note(words.exchange)];
  const notice = note(words.exchangeShortened);
  if (comments.length === 0) return { paragraphs: above, showsLatest: true };
  if (sizeOfAll([...start, ...comments], limits) <= limits.size)
    return { paragraphs: [...start, ...comments], showsLatest: true };

  let room = limits.size - sizeOfAll([...start, notice], limits);
  const firstShown =
    comments.findLastIndex((comment) => {
      room -= sizeOfAll([comment], limits);
      return room < 0;
    }) + 1;
  const shown = comments.slice(firstShown);
  if (shown.length > 0) return { paragraphs: [...start, ...shown, notice], showsLatest: true };
  return { paragraphs: shorten([...start, ...comments.slice(-1)], notice, limits), showsLatest: false };
}

function composeContent(view: CardView, form: Form, limits: Limits): Content {
  const words = WORDS[view.locale];
  // Room for these is kept from the start, so that a question never costs a card its controls.
  const kept = sizeOfAll([note(words.exchange), note(words.exchangeShortened)], limits);
  const compose = view.card.status === "pending" ? composeQuestion : composeOutcome;
  const card = compose(view, form, { ...limits, size: limits.size - kept });
  const { paragraphs, showsLatest } = withExchange(view, card.paragraphs, limits);
  if (showsLatest || view.occasion !== "reply") return { paragraphs, buttons: card.buttons };
  // This message is there for the reply, so it is the card that gives way.
  return { paragraphs: withExchange(view, briefText(view), limits).paragraphs, buttons: [] };
}

/** The message for a card as it stands now. */
export function composeCard(view: CardView, limits: Limits): Message {
  const words = WORDS[view.locale];
  const form = formOf(view.card, view.locale);
  const content = composeContent(view, form, limits);
  const hasControls = content.buttons.length > 0;
  const answersHere = hasControls && !form.actions.some((action) => action.boardOnly);
  const label = answersHere || view.card.status !== "pending" ? words.openOnBoard : words.answerOnBoard;
  const askButton = hasControls ? askButtonOf(view) : undefined;
  return { ...content, askButton, subject: subjectOf(view), link: { label, url: view.url } };
}

export function composeTest(locale: Locale, boardUrl: string): Message {
  const words = WORDS[locale];
  return {
    subject: words.testTitle,
    paragraphs: [
      { style: "title", text: words.testTitle },
      { style: "text", text: words.testText },
    ],
    buttons: [],
    link: { label: words.openOnBoard, url: boardUrl },
  };
}
