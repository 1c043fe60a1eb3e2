import { markHidden } from "@askthread/shared/text";

/** Someone else's text, made safe to print: an escape sequence is shown (`‹U+001B›[2J`), never obeyed. */
export const terminalText = (text: string): string => markHidden(text).replaceAll("\r\n", "\n");

/** The same, for text that must stay on one line. */
export const terminalLine = (text: string): string => terminalText(text).replace(/[\n\t]/g, " ");
