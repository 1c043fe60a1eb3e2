import * as z from "zod";
import {
  description,
  entryId,
  idsOf,
  keyedList,
  markdown,
  optionFields,
  prompt,
  repeatedIds,
  rule,
  textUpTo,
  unknownIds,
  version,
} from "../fields.ts";
import type { FormField } from "../form/form.ts";
import { idValues, textValue } from "../form/values.ts";
import { TEXT_LIMITS } from "../limits.ts";
import { translations } from "../locale.ts";
import { type FieldIssue, fieldIssue, quote } from "../refusal.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";
import { numberedOptions } from "./numbered.ts";

const QUESTION_LIMIT = 64;
const OPTION_LIMIT = 129;

const option = z.strictObject({ ...optionFields, freeText: z.boolean().optional() });

const questionFields = z.strictObject({
  id: entryId,
  prompt,
  helpText: description.nullish(),
  selectionMode: z.enum(["single", "multi"]).default("single"),
  required: z.boolean().optional(),
  allowOther: z.boolean().optional(),
  options: keyedList("id", option, 0, OPTION_LIMIT).default([]),
});
type Question = z.output<typeof questionFields>;

const takesText = (question: Question) =>
  question.allowOther !== false || question.options.some((each) => each.freeText);

function questionFaults(question: Question): FieldIssue[] {
  if (question.options.filter((each) => each.freeText).length > 1) {
    return [fieldIssue(["options"], "only_one", "Several options have freeText. Set it on one at most.")];
  }
  if (question.options.length === 0 && !takesText(question)) {
    return [
      fieldIssue(
        ["allowOther"],
        "unanswerable",
        "Nobody could answer this. Add options, or leave allowOther out.",
      ),
    ];
  }
  return [];
}

const replySchema = z.strictObject({
  questionId: entryId,
  optionIds: z.array(entryId).max(OPTION_LIMIT).default([]),
  otherText: textUpTo(TEXT_LIMITS.freeText).nullish(),
});
type Reply = z.output<typeof replySchema>;
const replies = z.array(replySchema).max(QUESTION_LIMIT);

const isBlank = (reply?: Reply) => !reply?.optionIds.length && !reply?.otherText;

function replyFaults(question: Question, reply: Reply | undefined, path: FieldIssue["path"]): FieldIssue[] {
  const name = quote(question.id);
  if (!reply || isBlank(reply)) {
    return question.required
      ? [fieldIssue(path, "required", `Question ${name} is required. Answer it.`)]
      : [];
  }
  const pathOf = (index: number) => [...path, "optionIds", index];
  const faults = unknownIds(reply.optionIds, idsOf(question.options), `the options of ${name}`, pathOf);
  if (question.selectionMode === "single" && new Set(reply.optionIds).size > 1) {
    faults.push(
      fieldIssue([...path, "optionIds"], "too_big", `Question ${name} takes one option. Pick one.`, {
        origin: "selection",
        maximum: 1,
      }),
    );
  }
  if (reply.otherText && !takesText(question)) {
    faults.push(
      fieldIssue([...path, "otherText"], "not_allowed", `Question ${name} takes no text. Pick an option.`),
    );
  }
  return faults;
}

// Named by position, since a question's id may be any text.
const choiceName = (index: number) => `choice${index}`;
const textName = (index: number) => `text${index}`;

function fieldsFor(question: Question, index: number, otherLabel: string): FormField[] {
  const { options, required = false } = question;
  const heading = { label: question.prompt, help: question.helpText };
  const text = { type: "text", name: textName(index), maxLength: TEXT_LIMITS.freeText } as const;
  if (options.length === 0) return [{ ...text, ...heading, required }];

  const choice = { ...heading, name: choiceName(index), options };
  const fields: FormField[] = [
    question.selectionMode === "single"
      ? { ...choice, type: "choice", required }
      : { ...choice, type: "multi_choice", initial: [], min: required ? 1 : 0, max: options.length },
  ];
  if (takesText(question)) {
    const label = options.find((each) => each.freeText)?.label ?? otherLabel;
    fields.push({ ...text, label, required: false, extends: choice.name });
  }
  return fields;
}

export const askUserQuestions = defineKind({
  name: "ask_user_questions",
  payload: z.strictObject({
    ...payloadFields,
    title: textUpTo(TEXT_LIMITS.label).nullish(),
    submitLabel: textUpTo(TEXT_LIMITS.buttonLabel).nullish(),
    questions: keyedList("id", questionFields.superRefine(rule(questionFaults)), 1, QUESTION_LIMIT),
  }),
  answers: { respond: { answers: replies, summaryMarkdown: markdown.nullish() } },
  result: z.object({
    version,
    outcome: z.literal("answered"),
    answers: replies,
    summaryMarkdown: z.string().nullable(),
  }),
  kept: {
    answers: replies,
    summaryMarkdown: z.null(),
    expirationReason: z.string().optional(),
    cancelled: z.boolean().optional(),
    cancellationReason: z.string().nullish(),
  },
  words: translations({
    en: {
      name: "Questions",
      submit: "Send answers",
      other: "In your own words",
      unanswered: "No answer",
      heading: (count: number) => (count === 1 ? "A question" : `${count} questions`),
      answered: (count: number, total: number) => `${count} of ${total} answered`,
    },
    ja: {
      name: "質問",
      submit: "回答を送信",
      other: "自由記述",
      unanswered: "未回答",
      heading: (count: number) => `${count}件の質問`,
      answered: (count: number, total: number) => `${total}件中${count}件に回答`,
    },
  }),
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: true },

  resolve({ questions }, answer) {
    const repliedTo = answer.answers.map((reply) => reply.questionId);
    const pathOf = (index: number) => ["answers", index, "questionId"];
    const issues = [
      ...unknownIds(repliedTo, idsOf(questions), "payload.questions", pathOf),
      ...repeatedIds(repliedTo, pathOf),
    ];
    const answers: Reply[] = [];
    for (const question of questions) {
      const index = repliedTo.indexOf(question.id);
      const reply = answer.answers[index];
      issues.push(...replyFaults(question, reply, reply ? ["answers", index] : ["answers"]));
      if (!reply) continue;
      const optionIds = idsOf(question.options).filter((id) => reply.optionIds.includes(id));
      answers.push({
        questionId: question.id,
        optionIds,
        ...(reply.otherText && { otherText: reply.otherText }),
      });
    }
    if (issues.length > 0) return { issues };
    const summaryMarkdown = answer.summaryMarkdown ?? null;
    return { status: "answered", result: { version: 1, outcome: "answered", answers, summaryMarkdown } };
  },

  // Paperclip's clients read a question card's ending from these fields.
  keepOnEnding: (_previous, ending) => ({
    answers: [],
    summaryMarkdown: null,
    ...(ending.outcome === "superseded_by_comment" && { expirationReason: ending.outcome }),
    ...(ending.outcome === "superseded_by_newer_request" && {
      expirationReason: "superseded_by_newer_interaction",
    }),
    ...(ending.outcome === "skipped" && { cancelled: true, cancellationReason: ending.reason }),
  }),

  describe(payload, words) {
    const fields = payload.questions.flatMap((question, index) => fieldsFor(question, index, words.other));
    const sends = fields.map((field) => field.name);
    return {
      text: payload.title || words.heading(payload.questions.length),
      headline: payload.title || payload.questions[0]?.prompt,
      fields,
      actions: [{ action: "respond", label: payload.submitLabel || words.submit, tone: "primary", sends }],
    };
  },

  toAnswer: (payload, _action, values) => ({
    answers: payload.questions
      .map((question, index) => ({
        questionId: question.id,
        optionIds: idValues(values[choiceName(index)]),
        otherText: textValue(values[textName(index)]),
      }))
      .filter((reply) => !isBlank(reply)),
  }),

  toValues: ({ questions }, { answers }) =>
    Object.fromEntries(
      questions.flatMap(({ id, selectionMode }, index) => {
        const { optionIds, otherText } = answers.find((each) => each.questionId === id) ?? {};
        return [
          [choiceName(index), selectionMode === "single" ? optionIds?.[0] : optionIds],
          [textName(index), otherText ?? undefined],
        ];
      }),
    ),

  summarize: (payload, result, words) =>
    words.answered(result.answers.filter((reply) => !isBlank(reply)).length, payload.questions.length),

  itemize: (payload, result, words) =>
    payload.questions.map((question) => {
      const reply = result.answers.find((each) => each.questionId === question.id);
      const picked = question.options
        .filter(({ id }) => reply?.optionIds.includes(id))
        .map(({ label }) => label);
      const text = [...picked, reply?.otherText].filter(Boolean).join("; ");
      return { label: question.prompt, text: text || words.unanswered };
    }),

  plain: {
    options: "optional",
    toCard: ({ prompt, details, options }) => ({
      payload: {
        version: 1,
        questions: [{ id: "question", prompt, helpText: details, required: true, options }],
      },
    }),
  },

  guide: {
    useWhen: "You need facts or preferences: one or more questions, each with options, free text or both.",
    notWhen: "You want approval of something that you have already worked out.",
    rules: [
      "Question ids are unique, and so are the option ids within a question.",
      "A question takes free text, returned as `otherText`, unless `allowOther` is false. Then it needs options.",
      "At most one option of a question has `freeText`.",
      "A `required` question needs an option or text.",
    ],
    example: {
      version: 1,
      title: "Before I create the database",
      questions: [
        {
          id: "region",
          prompt: "Which region should it run in?",
          selectionMode: "single",
          required: true,
          options: [
            { id: "eu-west", label: "Europe (Ireland)" },
            { id: "ap-northeast", label: "Asia (Tokyo)" },
          ],
        },
        { id: "name", prompt: "What should it be called?" },
      ],
    },
    exampleAnswer: {
      action: "respond",
      answers: [
        { questionId: "region", optionIds: ["eu-west"] },
        { questionId: "name", optionIds: [], otherText: "orders" },
      ],
    },
    expected: {
      entries: { choice0: "eu-west", text1: "orders" },
      result: {
        version: 1,
        outcome: "answered",
        answers: [
          { questionId: "region", optionIds: ["eu-west"] },
          { questionId: "name", optionIds: [], otherText: "orders" },
        ],
        summaryMarkdown: null,
      },
      summary: "2 of 2 answered",
    },
    largest: () => ({
      version: 1,
      questions: numberedOptions(QUESTION_LIMIT, "Question").map(({ id, label }, index) => ({
        id,
        prompt: `${label}?`,
        options: numberedOptions(index === 0 ? OPTION_LIMIT : 3, "Option"),
      })),
    }),
  },
});

export type AskUserQuestionsPayload = z.output<typeof askUserQuestions.payload>;
