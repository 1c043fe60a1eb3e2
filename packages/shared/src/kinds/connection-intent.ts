import * as z from "zod";
import { requiredText, slug, uuid, version } from "../fields.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import { confirmingWords, rejectFields } from "./confirming.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";

export const connectionIntent = defineKind({
  name: "connection_intent",
  payload: z.strictObject({ ...payloadFields, serviceSlug: slug, reason: requiredText(TEXT_LIMITS.reason) }),
  answers: { accept: { connectionId: uuid }, reject: rejectFields },
  result: z.discriminatedUnion("outcome", [
    z.object({ version, outcome: z.literal("connected"), connectionId: uuid }),
    z.object({ version, outcome: z.literal("declined"), reason: z.string().nullable() }),
  ]),
  words: translations({
    en: {
      name: "Access request",
      heading: (service: string, reason: string) => `Give access to ${service}? ${reason}`,
      accept: "Connect",
      reject: "Decline",
      reason: confirmingWords.en.reason,
      connected: "Access granted",
      declined: "Declined",
    },
    ja: {
      name: "アクセス申請",
      heading: (service: string, reason: string) => `${service} へのアクセスを許可しますか？ ${reason}`,
      accept: "接続",
      reject: "拒否",
      reason: confirmingWords.ja.reason,
      connected: "アクセスを許可済み",
      declined: "拒否済み",
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: false },
  governed: true,
  // Accepting must store a grant in the same transaction, which only the server's connections feature can do.
  reservedActions: ["accept"],

  resolve: (_payload, answer) =>
    answer.action === "accept"
      ? {
          status: "accepted",
          result: { version: 1, outcome: "connected", connectionId: answer.connectionId },
        }
      : { status: "rejected", result: { version: 1, outcome: "declined", reason: answer.reason || null } },

  describe: (payload, words) => ({
    text: words.heading(payload.serviceSlug, payload.reason),
    fields: [
      { type: "text", name: "reason", label: words.reason, required: false, maxLength: TEXT_LIMITS.reason },
    ],
    actions: [
      { action: "accept", label: words.accept, tone: "primary", sends: [], boardOnly: true },
      { action: "reject", label: words.reject, tone: "danger", sends: ["reason"] },
    ],
  }),

  summarize: (_payload, result, words) => words[result.outcome],

  guide: {
    useWhen: "You need to call an outside service, and have no grant for it. You never see the credential.",
    notWhen: "You have a grant already. Never ask for a key or a password in another kind of card.",
    rules: [
      "`serviceSlug` names a service that an owner has set up: `askthread services` lists them, and your grants.",
      "Only a person connects the service, on the board. The grant goes to the agent that asked.",
      "Once the outcome is `connected`, call the service with `askthread call` or the `call_service` tool.",
    ],
    example: { version: 1, serviceSlug: "helpdesk", reason: "I need to read this week's open tickets." },
    exampleAnswer: { action: "accept", connectionId: "7d1c5e0a-3b52-4f6e-9a41-2c8f0d6b9e17" },
    expected: {
      answer: { action: "reject", reason: "Not this week" },
      entries: { reason: "Not this week" },
      result: { version: 1, outcome: "declined", reason: "Not this week" },
      summary: "Declined",
    },
    largest: () => ({
      version: 1,
      serviceSlug: "helpdesk",
      reason: "A reason. ".repeat(TEXT_LIMITS.reason / 10),
    }),
  },
});
