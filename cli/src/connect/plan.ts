// Works out what connecting or undoing does to one settings file. Nothing here writes.
import { isDeepStrictEqual } from "node:util";
import { edited } from "./file-edits.ts";
import { addJsonPreference, removeJsonPreference } from "./json-settings.ts";
import { type Entry, isEntry, type Preference, type Setting } from "./setting.ts";
import { addTomlPreference, removeTomlPreference } from "./toml-settings.ts";
import { spliceBetween, spliced, type UndoNote } from "./undo-notes.ts";

/** A file's text, or undefined if there is no file, with the note that `connect` keeps of it. */
type FileState = { text?: string; note?: UndoNote };

function entryFor(preference: Preference): Pick<Entry, "add" | "remove"> {
  const [add, remove] = preference.file.endsWith(".toml")
    ? [addTomlPreference, removeTomlPreference]
    : [addJsonPreference, removeJsonPreference];
  return { add: (text) => add(text, preference), remove: (text) => remove(text, preference) };
}

/** `known` is all that any flag of `connect` would put in this file. */
export function disconnected({ text, note }: FileState, known: Setting[]): FileState {
  const ours = [...known.filter(isEntry), ...(note?.added ?? []).map(entryFor)];
  const bare = edited(text, (start) => ours.reduceRight((rest, each) => each.remove(rest), start));
  return { text: spliced(bare, note?.layout) };
}

export function connected(before: FileState, wanted: Setting[], known: Setting[]): FileState {
  const added = [...(before.note?.added ?? [])];
  let { text } = before;
  for (const setting of wanted) {
    const after = edited(text, (isEntry(setting) ? setting : entryFor(setting)).add);
    const isNew = after !== text && !added.some((each) => isDeepStrictEqual(each, setting));
    if (isNew && !isEntry(setting)) added.push(setting);
    text = after;
  }
  if (text === before.text) return before;

  const original = disconnected(before, known).text;
  const bare = disconnected({ text, note: { added } }, known).text;
  const layout =
    original === undefined || original === bare ? undefined : spliceBetween(bare ?? "", original);
  return { text, note: layout || added.length > 0 ? { added, layout } : undefined };
}
