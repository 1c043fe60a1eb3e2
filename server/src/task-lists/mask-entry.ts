import { maskSecrets } from "@askthread/secrets";
import { parseEntry } from "@askthread/task-history";

/** An entry's JSON with its secrets masked. One that holds none stays as it was sent, byte for byte. */
export function maskEntry(json: string): string {
  const entry = parseEntry(json);
  const masked = maskSecrets(entry);
  return masked === entry ? json : JSON.stringify(masked);
}
