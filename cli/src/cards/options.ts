import { TEXT_LIMITS } from "@askthread/shared/limits";
import type { PlainOption } from "@askthread/shared/plain-ask";
import { isRecord, parseData, readText, sourceName } from "../input.ts";

/** An option's id is its own text where that fits, so a script gets back the lines that it sent. */
const optionFrom = (label: string, index: number): PlainOption => ({
  id: label.length <= TEXT_LIMITS.id ? label : `option-${index + 1}`,
  label,
});

// A line such as "[WIP] Fix login" starts with a bracket too, so look for what JSON puts after one.
const holdsList = (text: string, file: string) =>
  /\.(json|ya?ml)$/i.test(file) || /^\s*\[\s*["{\]]/.test(text);

/** An option holds nothing but text. */
const everyField = (list: unknown) =>
  (Array.isArray(list) ? list : []).flatMap((entry, index) =>
    isRecord(entry) ? Object.keys(entry).map((field) => [index, field]) : [[index]],
  );

async function entriesIn(file: string): Promise<unknown[]> {
  const text = await readText(file);
  const entries = holdsList(text, file)
    ? await parseData(text, file, everyField)
    : text.split(/[\r\n]+/).filter((line) => line.trim());
  // Asking on with no options would turn a checklist into a plain yes or no.
  if (Array.isArray(entries) && entries.length > 0) return entries;
  throw new Error(
    `Found no options in ${sourceName(file)}. Put one on each line, or give a JSON or YAML list.`,
  );
}

/** The options given as flags, then those in the file. */
export async function readOptions(flags: string[], file: string | undefined): Promise<PlainOption[]> {
  const entries = [...flags, ...(file === undefined ? [] : await entriesIn(file))];
  return entries.map((entry, index) => {
    if (typeof entry === "string") return optionFrom(entry.trim(), index);
    if (isRecord(entry) && typeof entry.label === "string") {
      return { ...optionFrom(entry.label.trim(), index), ...entry };
    }
    throw new Error(
      `Option ${index + 1} is ${JSON.stringify(entry)}. Give text in quotes, or an object with a label.`,
    );
  });
}
