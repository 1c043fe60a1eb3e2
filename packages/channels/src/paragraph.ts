// What a message is made of. Only `paragraph` makes one, so no adapter is handed a character that hides text.
import { type PromptSpan, plainSpan, promptSpans } from "@askthread/shared";
import { headOf, shown } from "./text.ts";

export type Run = PromptSpan;

/**
 * No adapter may let its service read a run's text as markup, a mention or a link.
 * In a `verbatim` paragraph, such as a draft, every space counts.
 */
export type Paragraph = { style: "note" | "title" | "text" | "verbatim"; runs: Run[] };

/** A string is literal. Runs come from `prompt`. */
type Part = string | Run[] | null | undefined | false;

/** A prompt, a title or a field's label, with its bold and its code. */
export const prompt = (text: string | null | undefined): Run[] => promptSpans(text ?? "");

export const textOf = ({ runs }: Paragraph): string => runs.map(({ text }) => text).join("");

/** Neighbours of one style as one run. */
export function merged(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs.filter(({ text }) => text)) {
    const last = result.at(-1);
    if (last?.bold === run.bold && last.code === run.code) last.text += run.text;
    else result.push({ ...run });
  }
  return result;
}

/** One line or more for each part, or no paragraph if all are blank. A first line keeps its indentation. */
export function paragraph(style: Paragraph["style"], ...parts: Part[]): Paragraph[] {
  const lines = parts.flatMap((part) => {
    const runs = typeof part === "string" ? [plainSpan(part)] : part || [];
    return runs.some(({ text }) => text) ? [runs] : [];
  });
  const joined = lines.flatMap((runs, index) => (index > 0 ? [plainSpan("\n"), ...runs] : runs));
  const runs = merged(joined).map((run) => ({ ...run, text: shown(run.text) }));
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || !runs.some(({ text }) => /\S/.test(text))) return [];
  if (!first.code) first.text = first.text.replace(/^\s*\n/, "");
  if (!last.code) last.text = last.text.trimEnd();
  return [{ style, runs: merged(runs) }];
}

/** A prompt with literal text after it on its line. */
export const followedBy = (runs: Run[], text: string): Run[] => [...runs, plainSpan(text)];

/** The first `length` units of a paragraph, and the rest. */
export function splitAt(whole: Paragraph, length: number): [Paragraph, Paragraph] {
  const head: Run[] = [];
  const rest: Run[] = [];
  let room = length;
  for (const run of whole.runs) {
    const text = headOf(run.text, Math.max(room, 0));
    room -= run.text.length;
    if (text) head.push({ ...run, text });
    if (text !== run.text) rest.push({ ...run, text: run.text.slice(text.length) });
  }
  return [
    { ...whole, runs: head },
    { ...whole, runs: rest },
  ];
}
