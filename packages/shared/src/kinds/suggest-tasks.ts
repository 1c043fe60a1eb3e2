import * as z from "zod";
import {
  distinctList,
  entryId,
  keyedList,
  label,
  markdown,
  requiredText,
  rule,
  textUpTo,
  unknownIds,
  uuid,
  version,
} from "../fields.ts";
import { translations } from "../locale.ts";
import { type FieldIssue, fieldIssue, quote } from "../refusal.ts";
import { ISSUE_PRIORITIES, ISSUE_WORK_MODES } from "../wire/issue-states.ts";
import { confirmingForm, confirmingWords, rejectedResult, rejectFields } from "./confirming.ts";
import { defineKind } from "./define-kind.ts";
import { payloadFields } from "./envelope.ts";
import { numberedOptions } from "./numbered.ts";
import type { IssueDraft } from "./types.ts";

const TASK_LIMIT = 50;

const taskSchema = z.strictObject({
  clientKey: entryId,
  title: label,
  description: markdown.trim().nullish(),
  parentClientKey: entryId.nullish(),
  parentId: uuid.nullish(),
  priority: z.enum(ISSUE_PRIORITIES).nullish(),
  workMode: z.enum(ISSUE_WORK_MODES).nullish(),
  assigneeAgentId: uuid.nullish(),
  assigneeUserId: uuid.nullish(),
  projectId: uuid.nullish(),
  goalId: uuid.nullish(),
  billingCode: textUpTo(120).nullish(),
  labels: z.array(requiredText(48)).max(20).optional(),
  hiddenInPreview: z.boolean().optional().describe("Ignored: a person sees every task that they accept."),
});
type Task = z.output<typeof taskSchema>;

const keysOf = (tasks: Task[]) => tasks.map((task) => task.clientKey);

/** Each task followed by its descendants. Tasks in a cycle have no root, so they are left out. */
function inTreeOrder(tasks: Task[], parentKey: string | null = null): Task[] {
  return tasks
    .filter((task) => (task.parentClientKey ?? null) === parentKey)
    .flatMap((task) => [task, ...inTreeOrder(tasks, task.clientKey)]);
}

function taskFaults(tasks: Task[]): FieldIssue[] {
  const keys = keysOf(tasks);
  // The list reports these itself, and a repeated key could make the walk below endless.
  if (tasks.length > TASK_LIMIT || new Set(keys).size < keys.length) return [];

  const faults = tasks.flatMap((task, index) => [
    ...unknownIds([task.parentClientKey ?? []].flat(), keys, "tasks[].clientKey", () => [
      index,
      "parentClientKey",
    ]),
    ...(task.assigneeAgentId && task.assigneeUserId
      ? [
          fieldIssue(
            [index, "assigneeUserId"],
            "only_one",
            "A task has one assignee. Name an agent or a person.",
          ),
        ]
      : []),
  ]);
  if (faults.length > 0) return faults;

  const rooted = inTreeOrder(tasks);
  const index = tasks.findIndex((task) => !rooted.includes(task));
  if (index < 0) return [];
  const message = `The parents of ${quote(keys[index])} form a cycle. Leave parentClientKey out of one of them.`;
  return [fieldIssue([index, "parentClientKey"], "cycle", message)];
}

const payload = z.strictObject({
  ...payloadFields,
  defaultParentId: uuid.nullish(),
  tasks: keyedList("clientKey", taskSchema, 1, TASK_LIMIT).superRefine(rule(taskFaults)),
});

const draftsOf = ({ tasks, defaultParentId }: z.output<typeof payload>): IssueDraft[] =>
  inTreeOrder(tasks).map((task) => ({ ...task, parentId: task.parentId ?? defaultParentId }));

const createdTaskSchema = z.object({
  clientKey: entryId,
  issueId: uuid,
  identifier: z.string(),
  title: z.string(),
  parentIssueId: uuid,
  parentIdentifier: z.string(),
});
export type CreatedTask = z.output<typeof createdTaskSchema>;

const taskWords = translations({
  en: {
    ...confirmingWords.en,
    name: "Suggested tasks",
    accept: "Create tasks",
    heading: (count: number) => (count === 1 ? "Create this task?" : `Create these ${count} tasks?`),
    created: (count: number, total: number) => `${count} of ${total} created`,
    priority: {
      critical: "Critical",
      high: "High priority",
      medium: "Medium priority",
      low: "Low priority",
    },
    workMode: { ask: "Question only", planning: "Planning only", skill_test: "Skill test" },
    forAgent: (name: string) => `Assigned to agent ${name}`,
    forPerson: (name: string) => `Assigned to ${name}`,
    under: (issue: string) => `Under ${issue}`,
    inProject: (name: string) => `In project ${name}`,
  },
  ja: {
    ...confirmingWords.ja,
    name: "タスクの提案",
    accept: "タスクを作成",
    heading: (count: number) => `${count}件のタスクを作成しますか？`,
    created: (count: number, total: number) => `${total}件中${count}件を作成`,
    priority: { critical: "緊急", high: "優先度：高", medium: "優先度：中", low: "優先度：低" },
    workMode: { ask: "質問のみ", planning: "計画のみ", skill_test: "スキルのテスト" },
    forAgent: (name: string) => `担当エージェント：${name}`,
    forPerson: (name: string) => `担当者：${name}`,
    under: (issue: string) => `親課題：${issue}`,
    inProject: (name: string) => `プロジェクト：${name}`,
  },
});

/** What accepting a task does beyond making a child of the card's own issue. */
function consequencesOf(
  task: Task,
  words: typeof taskWords.en,
  nameOf: (id: string) => string,
): string | undefined {
  const facts = [
    task.priority && words.priority[task.priority],
    task.assigneeAgentId && words.forAgent(nameOf(task.assigneeAgentId)),
    task.assigneeUserId && words.forPerson(nameOf(task.assigneeUserId)),
    !task.parentClientKey && task.parentId && words.under(nameOf(task.parentId)),
    task.projectId && words.inProject(nameOf(task.projectId)),
    task.workMode && task.workMode !== "standard" && words.workMode[task.workMode],
  ];
  return facts.filter(Boolean).join(" · ") || undefined;
}

export const suggestTasks = defineKind({
  name: "suggest_tasks",
  payload,
  answers: {
    accept: { selectedClientKeys: distinctList(entryId, 1, TASK_LIMIT).optional() },
    reject: rejectFields,
  },
  result: z.discriminatedUnion("outcome", [
    z.object({
      version,
      outcome: z.literal("accepted"),
      createdTasks: z.array(createdTaskSchema).max(TASK_LIMIT),
      skippedClientKeys: z.array(entryId).max(TASK_LIMIT).optional(),
    }),
    rejectedResult.extend({ rejectionReason: z.string().nullable() }),
  ]),
  kept: { createdTasks: z.array(createdTaskSchema), skippedClientKeys: z.array(entryId) },
  words: taskWords,
}).implement({
  defaults: { continuationPolicy: "wake_assignee", supersedeOnUserComment: false },

  resolve(payload, answer) {
    if (answer.action === "reject") {
      const reason = answer.reason || null;
      return {
        status: "rejected",
        result: { version: 1, outcome: "rejected", reason, rejectionReason: reason },
      };
    }
    const keys = keysOf(payload.tasks);
    const selected = answer.selectedClientKeys ?? keys;
    const createIssues = draftsOf(payload).filter((draft) => selected.includes(draft.clientKey));
    const issues = unknownIds(selected, keys, "payload.tasks", (index) => ["selectedClientKeys", index]);
    for (const { clientKey, parentClientKey } of createIssues) {
      if (!parentClientKey || selected.includes(parentClientKey)) continue;
      const message = `${quote(clientKey)} needs its parent. Select ${quote(parentClientKey)} too.`;
      issues.push(
        fieldIssue(["selectedClientKeys", selected.indexOf(clientKey)], "needs_parent", message, {
          option: clientKey,
          parent: parentClientKey,
        }),
      );
    }
    if (issues.length > 0) return { issues };
    const skippedClientKeys = keys.filter((key) => !selected.includes(key));
    return {
      status: "accepted",
      result: { version: 1, outcome: "accepted", ...(skippedClientKeys.length > 0 && { skippedClientKeys }) },
      createIssues,
    };
  },

  possibleIssues: draftsOf,
  keepOnEnding: () => ({ createdTasks: [], skippedClientKeys: [] }),

  describe: ({ tasks, defaultParentId }, words, _previous, nameOf) =>
    confirmingForm({ prompt: words.heading(tasks.length) }, words, [
      {
        type: "multi_choice",
        name: "selectedClientKeys",
        options: inTreeOrder(tasks).map((task) => ({
          id: task.clientKey,
          label: task.title,
          description: consequencesOf({ ...task, parentId: task.parentId ?? defaultParentId }, words, nameOf),
          markdown: task.description,
          parentId: task.parentClientKey,
        })),
        initial: keysOf(tasks),
        min: 1,
        max: tasks.length,
      },
    ]),

  toValues: (_payload, result) =>
    result.outcome === "rejected"
      ? { reason: result.reason ?? undefined }
      : { selectedClientKeys: result.createdTasks.map((task) => task.clientKey) },

  summarize: ({ tasks }, result, words) =>
    result.outcome === "rejected" ? words.rejected : words.created(result.createdTasks.length, tasks.length),

  itemize: (_payload, result) =>
    result.outcome === "rejected"
      ? []
      : result.createdTasks.map(({ identifier, title }) => ({
          label: identifier,
          text: title,
          issue: identifier,
        })),

  plain: {
    options: "required",
    toCard: ({ prompt, details, options }) => ({
      title: prompt,
      summary: details,
      payload: {
        version: 1,
        tasks: options.map(({ id, label, description }) => ({ clientKey: id, title: label, description })),
      },
    }),
  },

  guide: {
    useWhen: "You propose work, and each task that a person accepts should become a child issue.",
    notWhen: "You only keep a list of your own steps, or need approval of one plan.",
    rules: [
      "`clientKey`s are unique. A `parentClientKey` names another task of the card, without cycles.",
      "A task has `assigneeAgentId` or `assigneeUserId`, not both.",
      "An accept without `selectedClientKeys` takes every task. A selected task needs its parent selected.",
    ],
    example: {
      version: 1,
      tasks: [
        { clientKey: "export", title: "Add CSV export to reports", priority: "high" },
        { clientKey: "api", parentClientKey: "export", title: "Stream rows from the API" },
        { clientKey: "button", parentClientKey: "export", title: "Add the Download button" },
      ],
    },
    exampleAnswer: { action: "accept", selectedClientKeys: ["export", "api"] },
    expected: {
      entries: { selectedClientKeys: ["export", "api"] },
      result: {
        version: 1,
        outcome: "accepted",
        skippedClientKeys: ["button"],
        createdTasks: [
          { clientKey: "export", title: "Add CSV export to reports" },
          { clientKey: "api", title: "Stream rows from the API" },
        ],
      },
      summary: "2 of 3 created",
    },
    largest: () => ({
      version: 1,
      tasks: numberedOptions(TASK_LIMIT, "Task").map(({ id, label }, index) => ({
        clientKey: id,
        title: label,
        parentClientKey: index % 5 === 0 ? null : `task-${index - (index % 5) + 1}`,
      })),
    }),
  },
});
