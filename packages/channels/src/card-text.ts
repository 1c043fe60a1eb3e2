// A card in full, as plain paragraphs. Nothing here knows a service's limits.
import {
  detailsOf,
  type Form,
  type FormField,
  type FormOption,
  headlineOf,
  kindLabel,
  reasonOf,
  signedNotesOf,
  summaryOf,
} from "@askthread/shared";
import type { CardView, Paragraph } from "./adapter.ts";
import { joinPresent, oneLine } from "./text.ts";
import { WORDS, type Words } from "./words.ts";

/** An action's label that is longer may be cut on its button, so the message spells it out. */
const BUTTON_ROOM = 40;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

const paragraphs = (style: Paragraph["style"], ...texts: (string | null | undefined | false)[]) =>
  texts.flatMap((text): Paragraph[] => (text && /\S/.test(text) ? [{ style, text: text.trim() }] : []));

/** Buttons and menus cut long labels, so each carries the number under which the message spells it out. */
export const numbered = (option: FormOption, index: number) => `${index + 1}. ${option.label}`;

export function optionText(option: FormOption, index: number, remark?: string): string {
  const heading = joinPresent([numbered(option, index), remark && `(${remark})`], " ");
  // Indented, so that no line of an option's own text can pass for another option.
  return joinPresent([heading, option.description, option.markdown, option.href], "\n").replaceAll(
    "\n",
    "\n    ",
  );
}

function entriesOf(field: FormField, words: Words): string[] {
  switch (field.type) {
    case "text":
      return field.initial ? [field.initial] : [];
    case "choice":
      return field.options.map((option, index) => optionText(option, index));
    case "multi_choice":
      return field.options.map((option, index) => {
        const parent = field.options.findIndex(({ id }) => id === option.parentId);
        const preselected = field.initial.length < field.options.length && field.initial.includes(option.id);
        const remarks = [parent >= 0 && words.under(parent + 1), preselected && words.preselected];
        return optionText(option, index, joinPresent(remarks, ", "));
      });
    case "per_item_choice":
      return field.items.map((item, index) => {
        const saved = field.saved.find(({ id }) => id === item.id);
        return optionText(item, index, field.choices.find(({ id }) => id === saved?.choice)?.label);
      });
  }
}

export const fieldText = (field: FormField, words: Words): string =>
  joinPresent([field.label, field.help, ...entriesOf(field, words)], "\n");

/** A blank for a reason or for "other" asks nothing by itself, and one for a secret must not invite it. */
function isPartOfQuestion(field: FormField, form: Form): boolean {
  if (field.type !== "text" || field.initial) return true;
  const askedBy = form.actions.filter((action) => action.sends.includes(field.name));
  return !field.extends && askedBy.some((action) => action.tone === "primary" && !action.boardOnly);
}

const utc = (time: string) => `${time.slice(0, 16).replace("T", " ")} UTC`;

function contextLine({ card, issue, names, locale, occasion }: CardView): string {
  const words = WORDS[locale];
  const asker = names[card.createdByAgentId ?? card.createdByUserId ?? ""];
  const addressee = names[card.addresseeUserId ?? card.addresseeAgentId ?? ""];
  const isPending = card.status === "pending";
  return joinPresent(
    [
      isPending && occasion === "reminder" && words.reminder,
      occasion === "reply" && words.replied,
      `${issue.identifier} ${oneLine(issue.title, 120)}`,
      asker && words.askedBy(joinPresent([asker, card.askerLabel && `(${card.askerLabel})`], " ")),
      addressee && words.addressedTo(addressee),
      isPending && card.expiresAt && words.due(utc(card.expiresAt)),
    ],
    " · ",
  );
}

function targetLine({ card, document, locale }: CardView): string | undefined {
  const { target } = card.payload;
  if (!target) return;
  const words = WORDS[locale];
  if (document) return words.about(words.revision(document.title, document.revisionNumber));
  return words.about(joinPresent([target.label ?? target.key, target.revisionId, target.href], " "));
}

const approverNames = ({ card, names }: CardView) =>
  joinPresent(
    card.approvals.map(({ userId }) => names[userId]),
    ", ",
  );

function progressLine(view: CardView): string | undefined {
  const { card, locale } = view;
  if (card.result) return summaryOf(card, locale);
  if (card.requiredApprovals === 1) return;
  const count = WORDS[locale].approvals(card.approvals.length, card.requiredApprovals);
  return joinPresent([count, approverNames(view)], ": ");
}

/** What became of a settled card, and who did it. */
export function outcomeLine(view: CardView): string {
  const { card, names, locale } = view;
  const resolver = names[card.resolvedByUserId ?? card.resolvedByAgentId ?? ""];
  const who = (card.status === "accepted" && approverNames(view)) || resolver;
  const summary = summaryOf(card, locale);
  return who ? WORDS[locale].by(summary, who) : summary;
}

export function subjectOf({ card, issue, locale, occasion }: CardView): string {
  const what = occasion === "reply" ? WORDS[locale].replied : kindLabel(card, locale);
  return oneLine(`[${issue.identifier}] ${what}: ${headlineOf(card, locale)}`, 150);
}

/** Just enough to tell which card is meant. */
export const briefText = (view: CardView): Paragraph[] => [
  ...paragraphs("note", contextLine(view)),
  ...paragraphs("title", oneLine(headlineOf(view.card, view.locale), 150)),
  ...paragraphs("text", view.card.status !== "pending" && outcomeLine(view)),
];

/** One paragraph for each comment. Indented, so that no line of one can pass for someone else's. */
export const exchangeText = ({ card, names }: CardView): Paragraph[] =>
  card.exchange.map(({ authorUserId, authorAgentId, createdAt, body }) => {
    const heading = joinPresent([names[authorUserId ?? authorAgentId ?? ""], utc(createdAt)], " · ");
    return { style: "text", text: [heading, ...body.trim().split(LINE_END)].join("\n    ") };
  });

export function questionText(view: CardView, form: Form): Paragraph[] {
  const { card, locale } = view;
  const fields = form.fields.filter((field) => isPartOfQuestion(field, form));
  const longLabels = form.actions.map(({ label }) => label).filter((label) => label.length > BUTTON_ROOM);
  return [
    ...paragraphs("note", contextLine(view)),
    ...paragraphs("title", card.title ?? kindLabel(card, locale)),
    ...paragraphs("text", card.summary, form.text !== card.title && form.text, form.markdown),
    ...paragraphs("text", ...fields.map((field) => fieldText(field, WORDS[locale]))),
    ...paragraphs("text", targetLine(view), view.document?.body),
    ...paragraphs("text", ...longLabels.map((label) => `[${label}]`)),
    ...paragraphs("note", progressLine(view)),
  ];
}

export function outcomeText(view: CardView, form: Form): Paragraph[] {
  const { card, locale } = view;
  const words = WORDS[locale];
  const reason = reasonOf(card);
  const notes = signedNotesOf(card).map(({ userId, text }) => {
    const name = view.names[userId ?? ""];
    return `${name ? words.noteFrom(name) : words.note}: ${text}`;
  });
  const details = detailsOf(card, locale).map(({ label, text }) => `• ${joinPresent([label, text], ": ")}`);
  return [
    ...paragraphs("note", contextLine(view)),
    ...paragraphs("title", outcomeLine(view)),
    ...paragraphs("note", card.usedAt && words.used(utc(card.usedAt))),
    ...paragraphs("text", reason && `${words.reason}: ${reason}`, ...notes),
    ...paragraphs("text", card.title, form.text !== card.title && form.text, targetLine(view)),
    ...paragraphs("text", details.join("\n")),
  ];
}
