import { markHidden } from "@askthread/shared";

/** Someone's text as it may be shown. All that any service is sent has passed through here, but for a draft to edit. */
export const shown = (text: string): string => markHidden(text).replaceAll("\r\n", "\n");

/** The first `length` UTF-16 units, or one fewer where that would split a character. */
export function headOf(text: string, length: number): string {
  const head = text.slice(0, length);
  return head.isWellFormed() ? head : head.slice(0, -1);
}

/** For a label, a subject or a pop-up: at most `length` units, ending in an ellipsis if anything was left out. */
export function oneLine(text: string, length: number): string {
  const line = shown(text).replace(/\s+/g, " ").trim();
  return line.length <= length ? line : `${headOf(line, length - 1)}…`;
}

/** The white space before the first word. */
export const indentationOf = (text = ""): string => text.slice(0, text.length - text.trimStart().length);

export const joinPresent = (parts: (string | null | undefined | false)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

/** For HTML content, and for Slack's markup, which knows these three entities alone. */
export const escapeAngles = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
