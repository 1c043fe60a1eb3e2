import * as z from "zod";
import { label, notBlank, version } from "../fields.ts";
import { textValue } from "../form/values.ts";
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

const DRAFT_LIMIT = 20_000;

// Not trimmed: in a command or a patch, every space counts.
const draftText = z.string().max(DRAFT_LIMIT).check(notBlank);

/** Text boxes change line endings, and drop empty lines at the start and space at the end. Nobody means that as an edit. */
const asTyped = (text: string) => text.replaceAll(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd();

const EDITED_EXAMPLE = "Hello,\n\nYour tent ships on Monday. We are sorry for the delay.\n\nCustomer support";

export const requestDraftReview = defineKind({
  name: "request_draft_review",
  payload: z.strictObject({ ...confirmingFields, draft: draftText, draftLabel: label.nullish() }),
  answers: { accept: { finalText: draftText.optional() }, reject: rejectFields },
  result: z.discriminatedUnion("outcome", [
    z.object({ version, outcome: z.literal("accepted"), finalText: z.string(), edited: z.boolean() }),
    rejectedResult,
  ]),
  words: translations({
    en: {
      ...confirmingWords.en,
      name: "Draft review",
      draft: "Draft",
      finalText: "Final text",
      accepted: "Accepted as written",
      edited: "Accepted with edits",
    },
    ja: {
      ...confirmingWords.ja,
      name: "下書きレビュー",
      draft: "下書き",
      finalText: "確定した文章",
      accepted: "そのまま承認済み",
      edited: "編集して承認済み",
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve(payload, answer) {
    if (answer.action === "reject") return resolveRejection(payload, answer);
    const sent = answer.finalText ?? payload.draft;
    const edited = asTyped(sent) !== asTyped(payload.draft);
    const finalText = edited ? sent : payload.draft;
    return { status: "accepted", result: { version: 1, outcome: "accepted", finalText, edited } };
  },

  describe: (payload, words) =>
    confirmingForm(payload, words, [
      {
        type: "text",
        name: "finalText",
        label: payload.draftLabel ?? words.draft,
        initial: payload.draft,
        required: true,
        maxLength: DRAFT_LIMIT,
      },
    ]),

  // A box that was emptied must be refused, where a missing `finalText` would accept the draft.
  toAnswer: (_payload, action, values) =>
    action === "accept" ? { finalText: textValue(values.finalText) ?? "" } : values,

  summarize(_payload, result, words) {
    if (result.outcome === "rejected") return words.rejected;
    return result.edited ? words.edited : words.accepted;
  },

  itemize: (_payload, result, words) =>
    result.outcome === "rejected" ? [] : [{ label: words.finalText, text: result.finalText }],

  plain: {
    options: "none",
    toCard: ({ prompt, details = "" }) => ({ payload: { version: 1, prompt, draft: details } }),
  },

  guide: {
    useWhen:
      "You wrote a text, such as an e-mail, a command or a release note, that a person may edit before you use it.",
    notWhen: "The text can't be changed, or is a long plan that belongs in a document.",
    rules: [
      "Use `result.finalText`, never your own `draft`. `result.edited` says whether they differ.",
      "An accept without `finalText` takes the draft as written.",
      "Other line endings, empty lines at the start and space at the end are not an edit. Other indentation is.",
    ],
    example: {
      version: 1,
      prompt: "Send this reply to the customer?",
      draft: "Hello,\n\nYour tent ships on Friday. We are sorry for the delay.\n\nCustomer support",
    },
    exampleAnswer: { action: "accept", finalText: EDITED_EXAMPLE },
    expected: {
      entries: { finalText: EDITED_EXAMPLE },
      result: { version: 1, outcome: "accepted", finalText: EDITED_EXAMPLE, edited: true },
      summary: "Accepted with edits",
    },
    largest: () => ({
      version: 1,
      prompt: "Publish these release notes?",
      draft: "- Fixed a small bug\n".repeat(DRAFT_LIMIT / 20),
    }),
  },
});
