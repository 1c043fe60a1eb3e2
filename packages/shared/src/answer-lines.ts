// A filled-in form in words: what is about to be sent, or what a first approver accepted.
import {
  type Form,
  type FormField,
  type FormOption,
  type FormValues,
  idValues,
  initialValues,
  itemValues,
  type ResultLine,
  textValue,
  valuesSent,
} from "./form.ts";
import { type Locale, translations } from "./locale.ts";
import { formAsAsked, formOf } from "./present.ts";
import { plainPrompt } from "./text/prompt.ts";
import type { Card } from "./wire/interaction.ts";

const WORDS = translations({
  en: { chosen: "Chosen", leftOut: "Left out", nothing: "Nothing" },
  ja: { chosen: "選択", leftOut: "除外", nothing: "なし" },
});

const labels = (options: FormOption[]) => options.map(({ label }) => label).join("; ");

function linesOf(field: FormField, value: FormValues[string], words: typeof WORDS.en): ResultLine[] {
  if (field.type === "text") return value ? [{ label: field.label, text: textValue(value) }] : [];
  if (field.type === "per_item_choice") {
    const given = new Map(itemValues(value).map((each) => [each.id, each]));
    return field.items.flatMap(({ id, label }) => {
      const { choice, reason } = given.get(id) ?? {};
      const chosen = field.choices.find((each) => each.id === choice);
      return chosen ? { label, text: [chosen.label, reason].filter(Boolean).join(": ") } : [];
    });
  }
  const ids = new Set(idValues(value));
  const picked = field.options.filter(({ id }) => ids.has(id));
  const defaults = new Set(field.type === "multi_choice" ? field.initial : []);
  const unticked = field.options.filter(({ id }) => defaults.has(id) && !ids.has(id));
  return [
    { label: field.label ?? words.chosen, text: labels(picked) || words.nothing },
    ...(unticked.length > 0 ? [{ label: words.leftOut, text: labels(unticked) }] : []),
  ];
}

/** Exactly what `action` sends of these values, line by line. */
export function answerLines(
  form: Form,
  action: string,
  values: FormValues,
  locale: Locale = "en",
): ResultLine[] {
  const sends = new Set(form.actions.find((each) => each.action === action)?.sends);
  const sent = valuesSent(form, action, values);
  return form.fields.flatMap((field) =>
    sends.has(field.name) ? linesOf(field, sent[field.name], WORDS[locale]) : [],
  );
}

/** What the first approver accepted, which is what every later one must. Empty if there was nothing to fill in. */
export function approvedLines(card: Card, locale: Locale = "en"): ResultLine[] {
  if (card.approvals.length === 0) return [];
  return answerLines(formAsAsked(card, locale), "accept", initialValues(formOf(card)), locale);
}

/** For lines that can't be styled. A field's label is a prompt, where an option's is literal. */
export function withPlainLabels(form: Form, lines: ResultLine[]): ResultLine[] {
  const prompts = new Set(form.fields.map(({ label }) => label));
  return lines.map((line) => (prompts.has(line.label) ? { ...line, label: plainPrompt(line.label) } : line));
}
