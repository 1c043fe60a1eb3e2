import * as z from "zod";
import {
  entryId,
  idsOf,
  keyedList,
  label,
  markdown,
  optionFields,
  prompt,
  reason,
  rule,
  unknownIds,
  version,
} from "../fields.ts";
import type { FormField } from "../form/form.ts";
import { type FormOption, textValue } from "../form/values.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import { type FieldIssue, fieldIssue, quote } from "../refusal.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";
import { numberedOptions } from "./numbered.ts";
import { promptAndDetails } from "./plain-ask.ts";

const CRITERION_LIMIT = 20;
const score = z.int().min(0).max(10);

const scaleFields = z.strictObject({
  min: score.default(1),
  max: score.default(5),
  minLabel: label.nullish(),
  maxLabel: label.nullish(),
});
type Scale = z.output<typeof scaleFields>;

const scaleFaults = ({ min, max }: Scale): FieldIssue[] =>
  min < max
    ? []
    : [
        fieldIssue(["max"], "too_small", `It is ${max}. Send more than min, which is ${min}.`, {
          origin: "number",
          minimum: min,
          exclusive: true,
        }),
      ];

const payload = z.strictObject({
  ...payloadFields,
  prompt,
  detailsMarkdown: markdown.nullish(),
  criteria: keyedList("id", z.strictObject(optionFields), 1, CRITERION_LIMIT),
  scale: scaleFields.superRefine(rule(scaleFaults)).default({ min: 1, max: 5 }),
});

const ratingSchema = z.strictObject({ criterionId: entryId, score, remark: reason.nullish() });
type Rating = z.output<typeof ratingSchema>;
const ratings = keyedList("criterionId", ratingSchema, 0, CRITERION_LIMIT);

function ratingFaults({ criteria, scale }: z.output<typeof payload>, given: Rating[]): FieldIssue[] {
  const rated = given.map((rating) => rating.criterionId);
  const range = `from ${scale.min} to ${scale.max}`;
  const faults = unknownIds(rated, idsOf(criteria), "payload.criteria", (at) => [
    "ratings",
    at,
    "criterionId",
  ]);
  for (const [index, { score }] of given.entries()) {
    if (score >= scale.min && score <= scale.max) continue;
    const code = score < scale.min ? "too_small" : "too_big";
    const found = { origin: "number", minimum: scale.min, maximum: scale.max } as const;
    faults.push(
      fieldIssue(["ratings", index, "score"], code, `It is ${score}. Give a score ${range}.`, found),
    );
  }
  for (const id of idsOf(criteria).filter((each) => !rated.includes(each))) {
    faults.push(
      fieldIssue(["ratings"], "required", `${quote(id)} has no score. Give it one ${range}.`, {
        origin: "selection",
      }),
    );
  }
  return faults;
}

const stepsOf = ({ min, max }: Scale): FormOption[] =>
  Array.from({ length: max - min + 1 }, (_, index) => String(min + index)).map((id) => ({ id, label: id }));

const legendOf = ({ min, max, minLabel, maxLabel }: Scale) =>
  [minLabel && `${min} = ${minLabel}`, maxLabel && `${max} = ${maxLabel}`].filter(Boolean).join(", ");

// Named by position, since a criterion's id may be any text.
const scoreName = (index: number) => `score${index}`;
const remarkName = (index: number) => `remark${index}`;

export const requestRating = defineKind({
  name: "request_rating",
  payload,
  answers: { respond: { ratings } },
  result: z.object({ version, outcome: z.literal("answered"), ratings }),
  words: translations({
    en: {
      name: "Rating",
      submit: "Send scores",
      remark: (criterion: string) => `Remark on ${criterion}`,
      rated: (count: number, mean: number, max: number) => `${count} rated, average ${mean} of ${max}`,
    },
    ja: {
      name: "評価",
      submit: "評価を送信",
      remark: (criterion: string) => `「${criterion}」へのコメント`,
      rated: (count: number, mean: number, max: number) => `${count}件を評価、平均${mean}点（${max}点満点）`,
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve(payload, answer) {
    const issues = ratingFaults(payload, answer.ratings);
    if (issues.length > 0) return { issues };
    const ratings = payload.criteria
      .flatMap(({ id }) => answer.ratings.filter((rating) => rating.criterionId === id))
      .map(({ criterionId, score, remark }) => ({ criterionId, score, ...(remark && { remark }) }));
    return { status: "answered", result: { version: 1, outcome: "answered", ratings } };
  },

  describe(payload, words) {
    const options = stepsOf(payload.scale);
    const fields = payload.criteria.flatMap(({ label, description }, index): FormField[] => [
      {
        type: "choice",
        name: scoreName(index),
        label,
        help: [description, legendOf(payload.scale)].filter(Boolean).join("\n"),
        options,
        required: true,
      },
      {
        type: "text",
        name: remarkName(index),
        label: words.remark(label),
        remarksOn: scoreName(index),
        required: false,
        maxLength: TEXT_LIMITS.reason,
      },
    ]);
    const sends = fields.map((field) => field.name);
    return {
      text: payload.prompt,
      markdown: payload.detailsMarkdown,
      fields,
      actions: [{ action: "respond", label: words.submit, tone: "primary", sends }],
    };
  },

  toAnswer: (payload, _action, values) => ({
    ratings: payload.criteria.flatMap(({ id }, index) => {
      const picked = textValue(values[scoreName(index)]);
      const remark = textValue(values[remarkName(index)]);
      return picked ? [{ criterionId: id, score: Number(picked), remark }] : [];
    }),
  }),

  toValues: ({ criteria }, { ratings }) =>
    Object.fromEntries(
      criteria.flatMap(({ id }, index) => {
        const rating = ratings.find((each) => each.criterionId === id);
        return [
          [scoreName(index), rating?.score.toString()],
          [remarkName(index), rating?.remark ?? undefined],
        ];
      }),
    ),

  summarize(payload, { ratings }, words) {
    const mean = ratings.reduce((sum, rating) => sum + rating.score, 0) / ratings.length;
    return words.rated(ratings.length, Number(mean.toFixed(1)), payload.scale.max);
  },

  itemize: ({ criteria, scale }, { ratings }) =>
    ratings.map(({ criterionId, score, remark }) => ({
      label: criteria.find(({ id }) => id === criterionId)?.label ?? criterionId,
      text: [`${score}/${scale.max}`, remark].filter(Boolean).join(": "),
    })),

  plain: {
    options: "required",
    toCard: (ask) => ({ payload: { ...promptAndDetails(ask), criteria: ask.options } }),
  },

  guide: {
    useWhen: "A person scores your work, or several candidates, on one numeric scale.",
    notWhen: "You need a decision: a score approves nothing.",
    rules: [
      "Criterion ids are unique.",
      "The scale runs from 1 to 5 unless you set it. `scale.min` is less than `scale.max`.",
      "An answer scores every criterion, and may add a `remark` to each.",
    ],
    example: {
      version: 1,
      prompt: "How good is the new onboarding guide?",
      criteria: [
        { id: "clarity", label: "Clarity", description: "Could a newcomer follow it?" },
        { id: "accuracy", label: "Accuracy" },
      ],
      scale: { min: 1, max: 5, minLabel: "Poor", maxLabel: "Excellent" },
    },
    exampleAnswer: {
      action: "respond",
      ratings: [
        { criterionId: "clarity", score: 5 },
        { criterionId: "accuracy", score: 3, remark: "The port in step 2 is wrong" },
      ],
    },
    expected: {
      entries: { score0: "5", score1: "3", remark1: "The port in step 2 is wrong" },
      result: {
        version: 1,
        outcome: "answered",
        ratings: [
          { criterionId: "clarity", score: 5 },
          { criterionId: "accuracy", score: 3, remark: "The port in step 2 is wrong" },
        ],
      },
      summary: "2 rated, average 4 of 5",
    },
    largest: () => ({
      version: 1,
      prompt: "Score these candidates",
      criteria: numberedOptions(CRITERION_LIMIT, "Candidate"),
      scale: { min: 0, max: 10 },
    }),
  },
});
