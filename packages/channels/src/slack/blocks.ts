import type { KnownBlock, PlainTextElement, RichTextBlock, RichTextText } from "@slack/web-api";
import type { Message } from "../adapter.ts";
import { followedBy, merged, type Paragraph, paragraph, type Run, textOf } from "../paragraph.ts";
import { escapeAngles, oneLine } from "../text.ts";

export const SLACK = { context: 3000, header: 150, label: 75, inputLabel: 2000, modalButton: 24, error: 500 };

/** Slack reads no markup, mention or link in plain text. */
const plain = (text: string): PlainTextElement => ({ type: "plain_text", text, emoji: false });

export const label = (text: string, length: number): PlainTextElement => plain(oneLine(text, length));

/** Nor does it in rich text, where the styles stand beside the words. */
const richText = ({ text, bold, code }: Run): RichTextText => ({
  type: "text",
  text,
  ...((bold || code) && { style: { bold, code } }),
});

const runsOf = ({ style, runs }: Paragraph) =>
  style === "title" ? runs.map((run) => ({ ...run, bold: true })) : runs;

/** Neighbouring paragraphs share a block, since a message takes only 50. */
export function richBlock(paragraphs: Paragraph[]): RichTextBlock[] {
  const groups: { verbatim: boolean; runs: Run[] }[] = [];
  for (const each of paragraphs) {
    const [last, verbatim] = [groups.at(-1), each.style === "verbatim"];
    if (last && !last.verbatim && !verbatim) last.runs.push(...followedBy([], "\n\n"), ...runsOf(each));
    else groups.push({ verbatim, runs: [...runsOf(each)] });
  }
  const elements = groups.map(({ verbatim, runs }) => ({
    type: verbatim ? ("rich_text_preformatted" as const) : ("rich_text_section" as const),
    elements: merged(runs).map(richText),
  }));
  return elements.length > 0 ? [{ type: "rich_text", elements }] : [];
}

function ownBlock(each: Paragraph): KnownBlock | undefined {
  const text = textOf(each);
  // Slack may decode an entity in plain text, and a header is a single line.
  if (each.runs.some(({ bold, code }) => bold || code) || /&\w+;|\n/.test(text)) return;
  if (each.style === "title" && text.length <= SLACK.header) return { type: "header", text: plain(text) };
  if (each.style === "note" && text.length <= SLACK.context)
    return { type: "context", elements: [plain(text)] };
}

function blocksOf(paragraphs: Paragraph[]): KnownBlock[] {
  const blocks: KnownBlock[] = [];
  const waiting: Paragraph[] = [];
  for (const each of paragraphs) {
    const own = ownBlock(each);
    if (own) blocks.push(...richBlock(waiting.splice(0)), own);
    else waiting.push(each);
  }
  return [...blocks, ...richBlock(waiting)];
}

/** Plain text shares its neighbour's wrapping. Any other paragraph may bring a block, and part one in two. */
export function sizeOf(each: Paragraph): number {
  const isPlain = each.style === "text" && each.runs.every(({ bold, code }) => !bold && !code);
  return isPlain ? JSON.stringify(textOf(each)).length : JSON.stringify(richBlock([each])).length + 100;
}

/** What one person is told. `text` alone would be read as markup, so it serves only the notification. */
export const noticeOf = (text: string) => ({
  text: escapeAngles(oneLine(text, SLACK.header)),
  blocks: richBlock(paragraph("text", text)),
});

export function contentOf({ subject, paragraphs, buttons, askButton, link }: Message) {
  const blocks = blocksOf(paragraphs);
  if (buttons.length > 0) {
    blocks.push({
      type: "actions",
      elements: buttons.concat(askButton ?? []).map((button, index) => ({
        type: "button",
        action_id: `button-${index}`,
        text: label(button.label, SLACK.label),
        value: button.data,
        style: button.tone,
      })),
    });
  }
  const anchor = `<${escapeAngles(link.url)}|${link.label}>`;
  blocks.push({ type: "section", text: { type: "mrkdwn", text: anchor, verbatim: true } });
  return { text: escapeAngles(subject), blocks, parse: "none" as const };
}
