// What a willing person enters in a card's form.
import { type Form, type FormControl, fieldsSentBy, optionsOf } from "../form/form.ts";
import { faultOf } from "../form/read-form.ts";
import type { Entry, FormValues } from "../form/values.ts";
import { kindOf } from "../kinds/registry.ts";
import { formAsAsked } from "../present.ts";
import type { Card } from "../wire/interaction.ts";
import { workedExampleOf } from "./worked-example.ts";

const TEXTS = [
  "Some words",
  "1",
  "2030-01-31",
  "2030-01-31 18:00 UTC",
  "me@example.com",
  "https://example.com",
];

function guess(form: Form, control: FormControl, example: FormValues = {}): Entry {
  const ids = optionsOf(control).map(({ id }) => id);
  if (control.type === "choice") return ids[0];
  if (control.type === "per_item_choice")
    return ids.map((id) => ({ id, choice: control.choices[0]?.id ?? "", reason: "Some words" }));
  if (control.type !== "text") return ids.slice(0, "max" in control ? control.max : undefined);
  const { min, max } = (control.standsFor ?? {}) as { min?: unknown; max?: unknown };
  // Only a kind's author knows what its own rule, or a new field type, takes.
  const own = control.standsFor && example[control.name];
  const texts = [control.initial, own, ...TEXTS, min, max].flatMap((each) =>
    each === undefined ? [] : String(each),
  );
  return texts.find((text) => !faultOf(form, control, { [control.name]: text }));
}

/** The kind's own entries, where the card has the form of its example or of its largest. Other fields get a guess. */
export function sampleValues(card: Pick<Card, "kind" | "payload">): FormValues {
  const formWith = (payload: Card["payload"]) => formAsAsked({ kind: card.kind, payload, result: null });
  const form = formWith(card.payload);
  const kind = kindOf(card);
  const guessed = Object.fromEntries(
    form.fields.map((control) => [control.name, guess(form, control, kind?.guide.expected.entries)]),
  );
  if (!kind) return guessed;
  const hasFormOf = (payload: object) =>
    JSON.stringify(formWith(kind.payload.parse(payload)).fields) === JSON.stringify(form.fields);
  const { largest, largestEntries, example } = kind.guide;
  if (largestEntries && hasFormOf(largest())) return { ...guessed, ...largestEntries() };
  if (!hasFormOf(example)) return guessed;
  const { action, entries } = workedExampleOf(kind);
  for (const { name } of fieldsSentBy(form, action)) delete guessed[name];
  return { ...guessed, ...entries };
}
