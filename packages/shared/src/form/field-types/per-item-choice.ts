import * as z from "zod/mini";
import { type Fault, fault } from "../../faults.ts";
import { TEXT_LIMITS } from "../../limits.ts";
import { type FormOption, type ItemChoice, itemValues } from "../values.ts";
import type { FieldBase, FieldType } from "./field-type.ts";

export type PerItemChoiceField = FieldBase & {
  type: "per_item_choice";
  items: FormOption[];
  choices: { id: string; label: string; needsReason: boolean }[];
  reasonLabel: string;
  /** Choices already saved. They can't be changed, and needn't be sent again. */
  saved: ItemChoice[];
  /** By item: the id of the person or agent who saved its choice. */
  savedBy?: Record<string, string | undefined>;
  /** Whether some items may be sent before the rest. */
  partial: boolean;
  /** The choice that may be given to all remaining items at once. */
  bulkChoice?: string;
};

/** The items, or those among `some`, that have no saved choice yet. */
export function openItems({ items, saved }: PerItemChoiceField, some = items): FormOption[] {
  const decided = new Set(saved.map(({ id }) => id));
  return some.filter(({ id }) => !decided.has(id));
}

export const asksReason = ({ choices }: PerItemChoiceField, choice: string | undefined): boolean =>
  choices.some(({ id, needsReason }) => needsReason && id === choice);

export const lacksReason = (field: PerItemChoiceField, { choice, reason }: ItemChoice): boolean =>
  asksReason(field, choice) && !reason?.trim();

/** Why one item's choice can't be sent as it stands. */
export function itemFaultOf(field: PerItemChoiceField, given: ItemChoice): Fault | undefined {
  const item = lacksReason(field, given) && field.items.find(({ id }) => id === given.id);
  if (item) return fault("needs_reason", { item: item.label });
  const actual = given.reason?.trim().length ?? 0;
  if (actual > TEXT_LIMITS.reason)
    return fault("too_big", { origin: "string", maximum: TEXT_LIMITS.reason, actual });
}

export const perItemChoice: FieldType<PerItemChoiceField, ItemChoice[]> = {
  type: "per_item_choice",
  value: z.array(z.object({ id: z.string(), choice: z.string(), reason: z.optional(z.string()) })),
  read: (_field, entry) => ({ value: itemValues(entry) }),

  faultOf(field, given = []) {
    const count = field.items.length - field.saved.length;
    const minimum = field.partial ? 1 : count;
    if (given.length < minimum) return fault("undecided", { count, minimum });
    return given.map((each) => itemFaultOf(field, each)).find(Boolean);
  },

  lines(field, choices = []) {
    const given = new Map(choices.map((each) => [each.id, each]));
    return field.items.flatMap(({ id, label }) => {
      const { choice, reason } = given.get(id) ?? {};
      const chosen = field.choices.find((each) => each.id === choice);
      return chosen ? { label, text: [chosen.label, reason].filter(Boolean).join(": ") } : [];
    });
  },
};
