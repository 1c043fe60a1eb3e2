import { editable, readSettings } from "./file-edits.ts";
import { valueAt } from "./json-settings.ts";

/** What a JSON settings file holds now. A broken file holds nothing: the edit that follows says what is wrong. */
export function savedValue(file: string, path: string[]): unknown {
  try {
    return valueAt(editable(readSettings(file)), path);
  } catch {
    return undefined;
  }
}
