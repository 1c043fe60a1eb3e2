import * as z from "zod";
import {
  distinctList,
  entryId,
  idsOf,
  keyedList,
  markdown,
  optionFields,
  prompt,
  version,
} from "../fields.ts";
import type { OrderField } from "../form/field-types/all.ts";
import { valueIssues, valueLines } from "../form/read-form.ts";
import { translations } from "../locale.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";
import { numberedOptions } from "./numbered.ts";
import { promptAndDetails } from "./plain-ask.ts";

const OPTION_LIMIT = 50;

const payload = z.strictObject({
  ...payloadFields,
  prompt,
  detailsMarkdown: markdown.nullish(),
  options: keyedList("id", z.strictObject(optionFields), 2, OPTION_LIMIT),
});

const rankedOptionIds = distinctList(entryId, 0, OPTION_LIMIT);

const orderOf = ({ options }: z.output<typeof payload>): OrderField => ({
  type: "order",
  name: "rankedOptionIds",
  options,
  initial: idsOf(options),
});

const EXAMPLE_ORDER = ["export", "search", "dark-mode"];

export const requestRanking = defineKind({
  name: "request_ranking",
  payload,
  answers: { respond: { rankedOptionIds } },
  result: z.object({ version, outcome: z.literal("answered"), rankedOptionIds }),
  words: translations({
    en: { name: "Ranking", submit: "Send this order", ranked: (count: number) => `${count} put in order` },
    ja: { name: "順位付け", submit: "この順で送信", ranked: (count: number) => `${count}件を順位付け` },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve(payload, { rankedOptionIds }) {
    const issues = valueIssues([orderOf(payload)], { rankedOptionIds });
    if (issues.length > 0) return { issues };
    return { status: "answered", result: { version: 1, outcome: "answered", rankedOptionIds } };
  },

  describe: (payload, words) => ({
    text: payload.prompt,
    markdown: payload.detailsMarkdown,
    fields: [orderOf(payload)],
    actions: [{ action: "respond", label: words.submit, tone: "primary", sends: ["rankedOptionIds"] }],
  }),

  summarize: (_payload, result, words) => words.ranked(result.rankedOptionIds.length),
  itemize: (payload, result, _words, locale) => valueLines([orderOf(payload)], result, locale),

  plain: {
    options: "required",
    toCard: (ask) => ({ payload: { ...promptAndDetails(ask), options: ask.options } }),
  },

  guide: {
    useWhen: "A person puts your options in order.",
    notWhen: "Some may be dropped: every option gets a place.",
    rules: ["`result.rankedOptionIds` has each option's id once, first place first."],
    example: {
      version: 1,
      prompt: "In which order should I build these?",
      options: [
        { id: "search", label: "Search" },
        { id: "dark-mode", label: "Dark mode" },
        { id: "export", label: "CSV export", description: "Three customers have asked for it" },
      ],
    },
    exampleAnswer: { action: "respond", rankedOptionIds: EXAMPLE_ORDER },
    expected: {
      entries: { rankedOptionIds: EXAMPLE_ORDER },
      result: { version: 1, outcome: "answered", rankedOptionIds: EXAMPLE_ORDER },
      summary: "3 put in order",
    },
    largest: () => ({
      version: 1,
      prompt: "Rank these ideas",
      options: numberedOptions(OPTION_LIMIT, "Idea"),
    }),
  },
});
