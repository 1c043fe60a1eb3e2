// A card in a terminal, from its neutral form alone.
import type { Client } from "@askthread/client";
import {
  type AnyInteraction,
  detailsOf,
  type ExchangeEntry,
  type Form,
  type FormField,
  type FormOption,
  formOf,
  headlineOf,
  type IssueRef,
  kindLabel,
  reasonOf,
  summaryOf,
  uncollectedComments,
} from "@askthread/shared";
import { namesById } from "../find-party.ts";
import { age, indented, styled, table } from "../table.ts";
import { terminalLine, terminalText } from "../terminal-text.ts";

export const cardTable = (cards: (AnyInteraction & { issue: IssueRef })[], whenEmpty?: string): string =>
  table(
    cards,
    {
      card: (card) => card.id,
      issue: (card) => card.issue.identifier,
      age: (card) => age(card.createdAt),
      status: (card) => card.status,
      question: (card) => headlineOf(card),
    },
    whenEmpty,
  );

async function subjectText(
  client: Client,
  { issueId, payload: { target } }: AnyInteraction,
): Promise<string> {
  if (!target) return "";
  const about = `About ${target.label ?? target.key}`;
  if (target.type === "custom")
    return terminalLine([about, target.revisionId, target.href].filter(Boolean).join(" · "));
  // The revision that the card names, which the latest may no longer be.
  const revision = await client.documents.revision(target.issueId ?? issueId, target.key, target.revisionId);
  return `${terminalLine(about)}, revision ${revision.revisionNumber}:\n${indented(revision.body)}`;
}

const approvalCount = (card: AnyInteraction) =>
  `${card.approvals.length} of ${card.requiredApprovals} approvals`;

const clock = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export const timeText = (time: string): string => clock.format(new Date(time));

export const NOT_COLLECTED = "the agent hasn't collected it yet";

/** Who said it and when, and whether it has yet to reach the agent. */
export function commentHeading(card: AnyInteraction, comment: ExchangeEntry, author: string): string {
  const isOwed = uncollectedComments(card).includes(comment);
  return [author, timeText(comment.createdAt), isOwed && NOT_COLLECTED].filter(Boolean).join(" · ");
}

export function exchangeText(
  card: AnyInteraction,
  names: Map<string | null, string>,
  shown: ExchangeEntry[] = card.exchange,
): string {
  const comments = shown.map((comment) => {
    const author = names.get(comment.authorUserId ?? comment.authorAgentId) ?? "Askthread";
    const heading = `${comment.authorUserId ? "›" : "●"} ${commentHeading(card, comment, author)}`;
    return `${styled("bold", terminalLine(heading))}\n${indented(comment.body, "    ")}`;
  });
  return comments.join("\n");
}

/** Who asks what, about what, and what has been said of it: all that a person reads before the fields. */
export async function questionText(client: Client, card: AnyInteraction): Promise<string> {
  const form = formOf(card);
  const names = await namesById(client);
  const asker = names.get(card.createdByAgentId ?? card.createdByUserId);
  const facts = [
    kindLabel(card),
    [asker, card.askerLabel].filter(Boolean).join(" in "),
    card.expiresAt && `until ${new Date(card.expiresAt).toLocaleString()}`,
    card.requiredApprovals > 1 && approvalCount(card),
  ];
  return [
    styled("dim", terminalLine(facts.filter(Boolean).join(" · "))),
    styled("bold", terminalText([card.title, form.text].filter(Boolean).join("\n"))),
    card.summary && indented(card.summary),
    form.markdown && indented(form.markdown),
    card.status === "pending" && (await subjectText(client, card)),
    exchangeText(card, names),
  ]
    .filter(Boolean)
    .join("\n");
}

/** What an option says beyond its label. */
export const optionDetails = ({ description, markdown, href }: FormOption): string =>
  [description, markdown, href].filter(Boolean).join("\n");

function optionText(option: FormOption, mark: string, withId: boolean): string {
  const id = withId && option.id !== option.label ? `${option.id}: ` : "";
  const details = optionDetails(option);
  const line = `  ${mark} ${option.parentId ? "↳ " : ""}${terminalLine(id + option.label)}`;
  return details ? `${line}\n${styled("dim", indented(details, "      "))}` : line;
}

function fieldLines(field: FormField, withIds: boolean): string[] {
  switch (field.type) {
    case "text":
      return field.initial ? [indented(field.initial)] : [];
    case "choice":
      return field.options.map((option) => optionText(option, "( )", withIds));
    case "multi_choice":
      return field.options.map((option) =>
        optionText(option, field.initial.includes(option.id) ? "[x]" : "[ ]", withIds),
      );
    case "per_item_choice":
      return field.items.map((item) => {
        const saved = field.saved.find(({ id }) => id === item.id);
        return optionText(item, `[${terminalLine(saved?.choice ?? " ")}]`, withIds);
      });
  }
}

function setSyntax(field: FormField): string {
  if (field.type === "per_item_choice") return `ID:${field.choices.map(({ id }) => id).join("|")}[:REASON]`;
  return field.type === "text" ? "TEXT" : "ID";
}

/** With `forFlags`, it also gives the names and ids that `cards answer --set` takes. */
export function fieldsText(fields: Form["fields"], forFlags: boolean): string {
  const blocks = fields.map((field) => {
    const flag = forFlags && styled("dim", terminalLine(`--set ${field.name}=${setSyntax(field)}`));
    const heading = [field.label && terminalText(field.label), flag].filter(Boolean).join("  ");
    return [heading, field.help && indented(field.help), ...fieldLines(field, forFlags)]
      .filter(Boolean)
      .join("\n");
  });
  return blocks.filter(Boolean).join("\n");
}

/** Where the card stands, with the reason, the note and its use. */
export function resultText(card: AnyInteraction): string {
  const [reason, note] = [reasonOf(card), card.result?.note];
  const details = detailsOf(card).map(({ label, text }) => (text ? `${label}: ${text}` : label));
  const lines = [...details, reason && `Reason: ${reason}`, note && `Note: ${note}`];
  const partlyApproved = card.status === "pending" && card.approvals.length > 0;
  const standing = partlyApproved ? approvalCount(card) : summaryOf(card);
  const use = card.usedAt ? ` · Used ${timeText(card.usedAt)}` : "";
  return [terminalLine(standing + use), ...lines.flatMap((line) => (line ? indented(line) : []))].join("\n");
}
