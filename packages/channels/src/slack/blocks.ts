import type { KnownBlock, PlainTextElement } from "@slack/web-api";
import type { Message, Paragraph } from "../adapter.ts";
import { escapeAngles, headOf, oneLine } from "../text.ts";

export const SLACK = { section: 3000, header: 150, label: 75, inputLabel: 2000, modalButton: 24 };

/** Slack reads no markup, mention or link in plain text. */
export const plain = (text: string): PlainTextElement => ({ type: "plain_text", text, emoji: false });

/** Text of any length as sections, parted at a line's end where there is one. */
export function sectionsOf(text: string): KnownBlock[] {
  const parts: string[] = [];
  for (let rest = text; rest; ) {
    const head = headOf(rest, SLACK.section);
    const lineEnd = head.lastIndexOf("\n") + 1;
    const length = head.length < rest.length && lineEnd > SLACK.section / 2 ? lineEnd : head.length;
    parts.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return parts.filter((part) => part.trim()).map((part) => ({ type: "section", text: plain(part) }));
}

function blocksOf({ style, text }: Paragraph): KnownBlock[] {
  if (style === "title" && text.length <= SLACK.header) return [{ type: "header", text: plain(text) }];
  if (style === "note" && text.length <= SLACK.section) return [{ type: "context", elements: [plain(text)] }];
  return sectionsOf(text);
}

/** A message takes 50 blocks, so neighbouring paragraphs of text share theirs. */
function joinTexts(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = [];
  for (const paragraph of paragraphs) {
    const last = joined.at(-1);
    if (last?.style === "text" && paragraph.style === "text") last.text += `\n\n${paragraph.text}`;
    else joined.push({ ...paragraph });
  }
  return joined;
}

export function contentOf({ subject, paragraphs, buttons, askButton, link }: Message) {
  const blocks = joinTexts(paragraphs).flatMap(blocksOf);
  if (buttons.length > 0) {
    blocks.push({
      type: "actions",
      elements: buttons.concat(askButton ?? []).map(({ label, data, tone }, index) => ({
        type: "button",
        action_id: `button-${index}`,
        text: plain(oneLine(label, SLACK.label)),
        value: data,
        style: tone,
      })),
    });
  }
  const anchor = `<${escapeAngles(link.url)}|${link.label}>`;
  blocks.push({ type: "section", text: { type: "mrkdwn", text: anchor, verbatim: true } });
  return { text: escapeAngles(subject), blocks, parse: "none" as const };
}
