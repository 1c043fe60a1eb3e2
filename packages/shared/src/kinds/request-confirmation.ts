import * as z from "zod";
import { version } from "../fields.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import {
  confirmingFields,
  confirmingForm,
  confirmingWords,
  rejectedResult,
  rejectFields,
  resolveRejection,
} from "./confirming.ts";
import { defineKind } from "./define-kind.ts";
import { promptAndDetails } from "./plain-ask.ts";

export const requestConfirmation = defineKind({
  name: "request_confirmation",
  payload: z.strictObject(confirmingFields),
  answers: { accept: {}, reject: rejectFields },
  result: z.discriminatedUnion("outcome", [
    z.object({ version, outcome: z.literal("accepted") }),
    rejectedResult,
  ]),
  words: translations({
    en: { ...confirmingWords.en, name: "Confirmation" },
    ja: { ...confirmingWords.ja, name: "確認" },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve: (payload, answer) =>
    answer.action === "reject"
      ? resolveRejection(payload, answer)
      : { status: "accepted", result: { version: 1, outcome: "accepted" } },

  describe: (payload, words) => confirmingForm(payload, words),
  summarize: (_payload, result, words) => words[result.outcome],

  plain: { options: "none", toCard: (ask) => ({ payload: promptAndDetails(ask) }) },

  guide: {
    useWhen: "You need one yes or no before you go on, such as approval of a plan or a deployment.",
    notWhen: "The person should choose among options or tell you something.",
    rules: ["With `rejectRequiresReason`, a rejection needs a `reason`."],
    example: {
      version: 1,
      prompt: "Deploy build 412 to staging?",
      detailsMarkdown: "All checks pass. One migration adds an index to `orders`.",
      acceptLabel: "Deploy",
    },
    exampleAnswer: { action: "accept" },
    expected: {
      entries: {},
      result: { version: 1, outcome: "accepted" },
      summary: "Accepted",
    },
    largest: () => ({
      version: 1,
      prompt: "Ship this? ".repeat(TEXT_LIMITS.prompt).slice(0, TEXT_LIMITS.prompt),
      detailsMarkdown: "A detail. ".repeat(TEXT_LIMITS.markdown / 10),
    }),
  },
});
