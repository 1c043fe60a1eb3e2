import * as z from "zod";
import {
  distinctList,
  entryId,
  idsOf,
  keyedList,
  optionFields,
  rule,
  unknownIds,
  version,
} from "../fields.ts";
import { REQUEST_CHECKBOX_CONFIRMATION_OPTION_LIMIT as OPTION_LIMIT } from "../limits.ts";
import { translations } from "../locale.ts";
import { type FieldIssue, fieldIssue } from "../refusal.ts";
import {
  confirmingFields,
  confirmingForm,
  confirmingWords,
  rejectedResult,
  rejectFields,
  resolveRejection,
} from "./confirming.ts";
import { defineKind } from "./define-kind.ts";
import { numberedOptions } from "./numbered.ts";
import { promptAndDetails } from "./plain-ask.ts";

const optionIds = distinctList(entryId, 0, OPTION_LIMIT);

const fields = z.strictObject({
  ...confirmingFields,
  options: keyedList("id", z.strictObject(optionFields), 1, OPTION_LIMIT),
  defaultSelectedOptionIds: optionIds.default([]),
  minSelected: z.int().min(0).max(OPTION_LIMIT).default(0),
  maxSelected: z.int().min(0).max(OPTION_LIMIT).nullish(),
});
type Payload = z.output<typeof fields>;

const mostSelected = (payload: Payload) => payload.maxSelected ?? payload.options.length;

const unknownOptions = (payload: Payload, field: string, ids: string[]) =>
  unknownIds(ids, idsOf(payload.options), "payload.options", (index) => [field, index]);

function payloadFaults(payload: Payload): FieldIssue[] {
  const { defaultSelectedOptionIds: defaults, minSelected, options } = payload;
  const most = mostSelected(payload);
  const faults = unknownOptions(payload, "defaultSelectedOptionIds", defaults);
  const atMost = (field: string, count: number, limit: number, what: string) => {
    if (count > limit)
      faults.push(
        fieldIssue([field], "too_big", `${count} is more than ${what}. Use at most ${limit}.`, {
          origin: "number",
          maximum: limit,
        }),
      );
  };
  atMost("maxSelected", most, options.length, "there are options");
  atMost("minSelected", minSelected, most, "can be selected");
  atMost("defaultSelectedOptionIds", defaults.length, most, "can be selected");
  return faults;
}

export const requestCheckboxConfirmation = defineKind({
  name: "request_checkbox_confirmation",
  payload: fields.superRefine(rule(payloadFaults)),
  answers: { accept: { selectedOptionIds: optionIds.optional() }, reject: rejectFields },
  result: z.discriminatedUnion("outcome", [
    z.object({ version, outcome: z.literal("accepted"), selectedOptionIds: optionIds }),
    rejectedResult,
  ]),
  words: translations({
    en: {
      ...confirmingWords.en,
      name: "Checklist",
      accept: "Confirm",
      selected: (count: number, total: number) => `${count} of ${total} selected`,
    },
    ja: {
      ...confirmingWords.ja,
      name: "チェックリスト",
      accept: "確定",
      selected: (count: number, total: number) => `${total}件中${count}件を選択`,
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve(payload, answer) {
    if (answer.action === "reject") return resolveRejection(payload, answer);
    const picked = answer.selectedOptionIds ?? payload.defaultSelectedOptionIds;
    const issues = unknownOptions(payload, "selectedOptionIds", picked);
    const [least, most] = [payload.minSelected, mostSelected(payload)];
    if (picked.length < least || picked.length > most) {
      const bounds = least === most ? `exactly ${least}` : `from ${least} to ${most}`;
      const found = { origin: "selection", actual: picked.length, minimum: least, maximum: most } as const;
      const code = picked.length < least ? "too_small" : "too_big";
      issues.push(
        fieldIssue(["selectedOptionIds"], code, `${picked.length} selected. Select ${bounds}.`, found),
      );
    }
    if (issues.length > 0) return { issues };
    const selectedOptionIds = idsOf(payload.options).filter((id) => picked.includes(id));
    return { status: "accepted", result: { version: 1, outcome: "accepted", selectedOptionIds } };
  },

  describe: (payload, words) =>
    confirmingForm(payload, words, [
      {
        type: "multi_choice",
        name: "selectedOptionIds",
        options: payload.options,
        initial: payload.defaultSelectedOptionIds,
        min: payload.minSelected,
        max: mostSelected(payload),
      },
    ]),

  summarize: (payload, result, words) =>
    result.outcome === "rejected"
      ? words.rejected
      : words.selected(result.selectedOptionIds.length, payload.options.length),

  itemize: (payload, result) =>
    result.outcome === "rejected"
      ? []
      : payload.options
          .filter(({ id }) => result.selectedOptionIds.includes(id))
          .map(({ label }) => ({ label })),

  plain: {
    options: "required",
    toCard: (ask) => ({ payload: { ...promptAndDetails(ask), options: ask.options } }),
  },

  guide: {
    useWhen: "A person picks a subset of a fixed list and confirms it as one decision.",
    notWhen: "Each item needs its own verdict or reason.",
    rules: [
      "Option ids are unique, and `defaultSelectedOptionIds` names only those.",
      "`minSelected` and the number of defaults are at most `maxSelected`, which is at most the number of options.",
      "An accept without `selectedOptionIds` takes the defaults.",
    ],
    example: {
      version: 1,
      prompt: "Which stale branches may I delete?",
      options: [
        { id: "old-ui", label: "old-ui", description: "Merged 8 months ago" },
        { id: "spike-search", label: "spike-search", description: "Never merged" },
        { id: "fix-login", label: "fix-login", description: "Merged last week" },
      ],
      defaultSelectedOptionIds: ["old-ui"],
    },
    exampleAnswer: { action: "accept", selectedOptionIds: ["old-ui", "fix-login"] },
    expected: {
      entries: { selectedOptionIds: ["old-ui", "fix-login"] },
      result: { version: 1, outcome: "accepted", selectedOptionIds: ["old-ui", "fix-login"] },
      summary: "2 of 3 selected",
    },
    largest: () => ({
      version: 1,
      prompt: "Delete which branches?",
      options: numberedOptions(OPTION_LIMIT, "Branch"),
    }),
  },
});
