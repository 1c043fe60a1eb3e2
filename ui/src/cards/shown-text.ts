// What a person sent comes back trimmed, and with any secret in it masked.
import { isRecord, SECRET_MASK } from "@askthread/shared";

const tidied = (text: unknown) => `${text ?? ""}`.replaceAll("\r\n", "\n").trim();

/** Whether `text` is `shown`, with anything in place of each mask. */
function fitsMasks(text: string, shown: string): boolean {
  const [first = "", ...parts] = shown.split(SECRET_MASK);
  const last = parts.pop();
  if (last === undefined) return text === shown;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.slice(at).endsWith(last);
}

/** Whether a card that shows `shown` was sent `sent`. A blank is the same as nothing. */
export function isShownAs(sent: unknown, shown: unknown): boolean {
  if (isRecord(sent) && isRecord(shown))
    return Object.keys({ ...sent, ...shown }).every((key) => isShownAs(sent[key], shown[key]));
  if (isRecord(sent) || isRecord(shown)) return false;
  // A card may have been revealed on either side of the send.
  return fitsMasks(tidied(sent), tidied(shown)) || fitsMasks(tidied(shown), tidied(sent));
}

/** Whether `sent` is, in whole paragraphs, a part of `shown`. */
export function holdsText(shown: string, sent: string): boolean {
  const paragraphs = shown.split("\n\n");
  const count = sent.split("\n\n").length;
  return paragraphs.some((_, from) => isShownAs(sent, paragraphs.slice(from, from + count).join("\n\n")));
}
