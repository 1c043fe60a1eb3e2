// A result as its form's entries, so that a settled card can mark what was chosen.
import type { Form, FormAction } from "./form/form.ts";
import { entryOf } from "./form/read-form.ts";
import type { FieldValues, FormValues } from "./form/values.ts";
import { kindOf } from "./kinds/registry.ts";
import type { AnyKind, AnyPayload, AnyResult } from "./kinds/types.ts";
import { endingOf } from "./lifecycle/endings.ts";
import type { Card } from "./wire/interaction.ts";

export function valuesInResult(kind: AnyKind, payload: AnyPayload, result: AnyResult): FormValues {
  const named = kind.toValues?.(payload, result) ?? (result as unknown as FieldValues);
  const { fields } = kind.describe(payload, kind.words.en, result, String);
  return Object.fromEntries(
    fields.flatMap((field) => {
      const entry =
        field.type === "per_item_choice" ? field.saved : entryOf(field, named[field.name] ?? undefined);
      return entry ? [[field.name, entry]] : [];
    }),
  );
}

/** What was entered in the card's form. Empty unless someone answered. */
export function answeredValues(card: Card): FormValues {
  const kind = kindOf(card);
  return kind && card.result && !endingOf(card) ? valuesInResult(kind, card.payload, card.result) : {};
}

/** The action of the card's form that settled it, if one did. */
export function takenActionOf(card: Card, { actions }: Form): FormAction | undefined {
  if (card.status === "pending" || endingOf(card)) return;
  return actions.find(({ tone }) => tone === (card.status === "rejected" ? "danger" : "primary"));
}

/** What the first approver entered, if there is one. */
export function approvedValues(
  card: Pick<Card, "kind" | "payload"> & Partial<Pick<Card, "approvals">>,
): FormValues | undefined {
  const [kind, first] = [kindOf(card), card.approvals?.[0]];
  if (!kind || !first) return;
  const context = {
    previous: null,
    actor: { type: "user", id: first.userId },
    now: first.approvedAt,
  } as const;
  const step = kind.resolve(card.payload, { ...first.answer, action: "accept" }, context);
  // Masking can make two ids alike, and so an approval unfit for its own card.
  if (!("status" in step)) return first.answer as FormValues;
  const result = { ...step.result, createdTasks: step.createIssues };
  return valuesInResult(kind, card.payload, result);
}
