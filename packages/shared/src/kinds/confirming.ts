// What kinds that are accepted or rejected as a whole have in common.

import * as z from "zod";
import { buttonLabel, label, markdown, prompt, reason, version } from "../fields.ts";
import type { Form, FormField } from "../form/form.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import { fieldIssue } from "../refusal.ts";
import { payloadFields } from "./envelope.ts";
import type { Resolution } from "./types.ts";

export const confirmingFields = {
  ...payloadFields,
  prompt,
  detailsMarkdown: markdown.nullish(),
  acceptLabel: buttonLabel.nullish(),
  rejectLabel: buttonLabel.nullish(),
  rejectRequiresReason: z.boolean().optional(),
  rejectReasonLabel: label.nullish(),
  allowDeclineReason: z.boolean().default(true),
  declineReasonPlaceholder: label.nullish(),
};
type Confirming = Omit<z.input<z.ZodObject<typeof confirmingFields>>, "version">;

export const rejectFields = { reason: reason.nullish() };

export const rejectedResult = z.object({
  version,
  outcome: z.literal("rejected"),
  reason: z.string().nullable(),
});

export const confirmingWords = translations({
  en: { accept: "Accept", reject: "Reject", reason: "Reason", accepted: "Accepted", rejected: "Rejected" },
  ja: { accept: "承認", reject: "却下", reason: "理由", accepted: "承認済み", rejected: "却下済み" },
});

export function resolveRejection(
  payload: Pick<Confirming, "rejectRequiresReason">,
  answer: { reason?: string | null },
): Resolution<z.output<typeof rejectedResult>> {
  if (payload.rejectRequiresReason && !answer.reason) {
    return {
      issues: [fieldIssue(["reason"], "needs_reason", "This card needs a reason to be rejected. Say why.")],
    };
  }
  return { status: "rejected", result: { version: 1, outcome: "rejected", reason: answer.reason || null } };
}

/** Accept, which sends `fields`, beside reject with a reason. */
export function confirmingForm(
  payload: Confirming,
  words: typeof confirmingWords.en,
  fields: FormField[] = [],
): Form<"accept" | "reject", FormField> {
  const required = payload.rejectRequiresReason ?? false;
  const reasonFields: FormField[] = [];
  if (required || payload.allowDeclineReason !== false) {
    reasonFields.push({
      type: "text",
      name: "reason",
      label: payload.rejectReasonLabel ?? words.reason,
      placeholder: payload.declineReasonPlaceholder,
      required,
      maxLength: TEXT_LIMITS.reason,
    });
  }
  const names = (list: FormField[]) => list.map((field) => field.name);
  return {
    text: payload.prompt,
    markdown: payload.detailsMarkdown,
    fields: [...fields, ...reasonFields],
    actions: [
      { action: "accept", label: payload.acceptLabel ?? words.accept, tone: "primary", sends: names(fields) },
      {
        action: "reject",
        label: payload.rejectLabel ?? words.reject,
        tone: "danger",
        sends: names(reasonFields),
      },
    ],
  };
}
