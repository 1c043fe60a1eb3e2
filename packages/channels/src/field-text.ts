// A form's fields, and what was entered in them, as paragraphs.
import {
  type Form,
  type FormControl,
  type FormOption,
  type Numbered,
  numbered,
  type ResultLine,
} from "@askthread/shared";
import { followedBy, type Paragraph, paragraph, prompt } from "./paragraph.ts";
import { indentationOf, joinPresent } from "./text.ts";
import type { Words } from "./words.ts";

const leadsWithOwn = ({ label, number }: Numbered<FormOption>) =>
  Number.parseInt(label.normalize("NFKC"), 10) === number;
const isNumber = (label: string) => /^\d+$/.test(label.normalize("NFKC"));

/** The text that a box starts with, if it is there to be edited and not a default value. */
export const draftOf = (field: FormControl): string | undefined =>
  field.type === "text" && !field.short ? field.initial : undefined;

/** A pick that stands from the start, and may be left out, needs a way to take it back. */
export const needsClearing = (field: FormControl): boolean =>
  field.type === "choice" && !field.required && field.initial !== undefined;

/**
 * Buttons and menus cut long labels, so each carries the number under which the message spells it out.
 * A label that is its own number, or one of a list that all start with theirs, needs no other.
 */
export function numberedLabels(options: FormOption[]): string[] {
  const allLead = numbered(options).every(leadsWithOwn);
  return numbered(options).map((each) =>
    allLead || (isNumber(each.label) && leadsWithOwn(each)) ? each.label : `${each.number}. ${each.label}`,
  );
}

/** Each option in full. Indented, so that no line of an option's own text can pass for another option. */
export function optionTexts(
  options: FormOption[],
  remarkOn?: (option: FormOption) => string | undefined | false,
) {
  const labels = numberedLabels(options);
  return options.map((option, index): string => {
    const remark = remarkOn?.(option);
    const heading = joinPresent([labels[index], remark && `(${remark})`], " ");
    const lines = joinPresent([heading, option.description, option.markdown, option.href], "\n");
    return lines.replaceAll("\n", "\n    ");
  });
}

function entriesOf(field: Exclude<FormControl, { type: "text" }>, words: Words): string[] {
  switch (field.type) {
    case "choice": {
      const entries = optionTexts(field.options, ({ id }) => id === field.initial && words.preselected);
      return entries.every(isNumber) ? [entries.join(" · ")] : entries;
    }
    case "order":
      return optionTexts(field.options);
    case "multi_choice": {
      const numberOf = new Map(numbered(field.options).map(({ id, number }) => [id, number]));
      const preselected = new Set(field.initial.length < field.options.length ? field.initial : []);
      return optionTexts(field.options, ({ id, parentId }) => {
        const parent = parentId ? numberOf.get(parentId) : undefined;
        return joinPresent(
          [parent !== undefined && words.under(parent), preselected.has(id) && words.preselected],
          ", ",
        );
      });
    }
    case "per_item_choice": {
      const saved = new Map(field.saved.map(({ id, choice }) => [id, choice]));
      return optionTexts(
        field.items,
        (item) => field.choices.find(({ id }) => id === saved.get(item.id))?.label,
      );
    }
  }
}

export const fieldText = (field: FormControl, words: Words): Paragraph[] =>
  field.type === "text"
    ? [
        ...paragraph(
          "text",
          prompt(field.label),
          field.help,
          field.short && field.initial && words.startsAs(field.initial),
        ),
        ...paragraph("verbatim", draftOf(field)),
      ]
    : paragraph("text", prompt(field.label), field.help, entriesOf(field, words).join("\n"));

/**
 * An answer, line by line. Text with lines or indentation of its own stands apart, so that none of it can pass
 * for another line. `asWritten` stands in for a text that the form, shown beside it, has unchanged.
 */
export function answerText(lines: ResultLine[], form: Form, asWritten?: string): Paragraph[] {
  // An option's label is literal, where a field's is a prompt.
  const prompts = new Set(form.fields.map(({ label }) => label));
  const isUntouched = ({ label, text }: ResultLine) =>
    form.fields.some((field) => text && draftOf(field) === text && field.label === label);
  const paragraphs: Paragraph[] = [];
  let list: Parameters<typeof paragraph>[1][] = [];
  for (const line of lines) {
    const text = asWritten && isUntouched(line) ? asWritten : line.text;
    const standsApart = text?.includes("\n") || indentationOf(text ?? "");
    const colon = /[?？:：]$/.test(line.label) ? " →" : ":";
    const ending = standsApart ? colon : text ? `${colon} ${text}` : "";
    list.push(
      prompts.has(line.label)
        ? [...followedBy([], "• "), ...followedBy(prompt(line.label), ending)]
        : `• ${line.label.replaceAll("\n", "\n    ")}${ending}`,
    );
    if (!standsApart) continue;
    paragraphs.push(...paragraph("text", ...list), ...paragraph("verbatim", text));
    list = [];
  }
  return [...paragraphs, ...paragraph("text", ...list)];
}
