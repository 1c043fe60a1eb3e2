import { stripVTControlCharacters } from "node:util";
import { maskSecrets } from "@askthread/secrets";

const GAP = "\n[…]\n";

/** A program's output as storable text of at most `limit` characters. Failures come last, so it keeps more of the end. */
export function excerpt(output: string, limit: number): string {
  const text = maskSecrets(output);
  const room = limit - GAP.length;
  const head = Math.floor(room / 4);
  const kept = text.length <= limit ? text : text.slice(0, head) + GAP + text.slice(head - room);
  return stripVTControlCharacters(kept).replaceAll("\0", "").toWellFormed();
}

export const redact = (text: string, secrets: readonly string[]): string =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);
