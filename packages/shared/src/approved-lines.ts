import type { Form } from "./form/form.ts";
import { answerLines, initialValues } from "./form/read-form.ts";
import type { ResultLine } from "./form/values.ts";
import type { Locale } from "./locale.ts";
import { formAsAsked, formOf } from "./present.ts";
import { plainPrompt } from "./text/prompt.ts";
import type { Card } from "./wire/interaction.ts";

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
