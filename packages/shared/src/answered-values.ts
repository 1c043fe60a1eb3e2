// A result as its form's values, so that a settled card can mark what was chosen.
import type { FormValues } from "./form.ts";
import { kindOf } from "./kinds/registry.ts";
import type { AnyKind, AnyPayload, AnyResult } from "./kinds/types.ts";
import { endingOf } from "./lifecycle/endings.ts";
import type { Card } from "./wire/interaction.ts";

export function valuesInResult(kind: AnyKind, payload: AnyPayload, result: AnyResult): FormValues {
  const named = kind.toValues?.(payload, result) ?? (result as unknown as FormValues);
  const { fields } = kind.describe(payload, kind.words.en, result, String);
  return Object.fromEntries(
    fields.flatMap((field) => {
      const value = field.type === "per_item_choice" ? field.saved : named[field.name];
      return value ? [[field.name, value]] : [];
    }),
  );
}

/** What was entered in the card's form. Empty unless someone answered. */
export function answeredValues(card: Card): FormValues {
  const kind = kindOf(card);
  return kind && card.result && !endingOf(card) ? valuesInResult(kind, card.payload, card.result) : {};
}
