import {
  CHANGE_REQUEST_LIMITS,
  type ChangeRequest,
  checkStorable,
  type FieldIssue,
  fieldIssue,
  parseInput,
  quote,
  Refusal,
  refuseFields,
  requiredText,
  TEXT_LIMITS,
  textUpTo,
} from "@askthread/shared";
import * as z from "zod";

const id = requiredText(TEXT_LIMITS.id);
const entries = z
  .array(requiredText(CHANGE_REQUEST_LIMITS.listEntry))
  .min(1)
  .max(CHANGE_REQUEST_LIMITS.listEntries);

/** Models write a list with nothing in it as `[]`, as `null`, or not at all. */
const listOf = <S extends z.ZodType>(entry: S, max: number) =>
  z
    .array(entry)
    .max(max)
    .nullish()
    .transform((list) => list ?? []);

const questionSchema = z.object({
  id: id.describe("A short name for the gap, in snake_case. Never one that was used before."),
  prompt: requiredText(TEXT_LIMITS.prompt),
  why: textUpTo(TEXT_LIMITS.description).nullish().describe("One sentence on what depends on the answer."),
  multiple: z.boolean().nullish().describe("Whether several options may be picked."),
  options: listOf(requiredText(TEXT_LIMITS.label), 12).describe(
    "The likely answers. Free text is always offered too.",
  ),
});

const proposalSchema = z.object({
  questionId: id,
  answer: requiredText(TEXT_LIMITS.label).describe("An option's words, or the message's own."),
});

const draftSchema = z.object({
  summary: requiredText(CHANGE_REQUEST_LIMITS.summary),
  currentState: textUpTo(CHANGE_REQUEST_LIMITS.state),
  expectedState: requiredText(CHANGE_REQUEST_LIMITS.state / 2),
  acceptanceCriteria: entries,
  testPlan: entries,
  keptAnswers: listOf(id, 1000).describe("The id of each answered question whose answer this draft states."),
});
export type Draft = z.output<typeof draftSchema>;

/** `requirement-plan-v1`: what the clarifier does next, whichever model proposed it. */
export const planSchema = z.object({
  format: z.literal("requirement-plan-v1"),
  readFiles: listOf(z.string(), 20).describe("Files to read first. If any is listed, the rest is ignored."),
  tooVague: z.boolean().describe("True while the request and its answers name no particular change."),
  message: textUpTo(4000).nullish().describe("A short chat message to the requester."),
  questions: listOf(questionSchema, CHANGE_REQUEST_LIMITS.questionsPerCard),
  proposals: listOf(proposalSchema, 20),
  draft: draftSchema.nullish(),
});
export type Plan = z.output<typeof planSchema>;

type PlanContext = Pick<ChangeRequest, "openQuestions" | "decisions" | "expectedState">;

function planFaults(plan: Plan, { openQuestions, decisions, expectedState }: PlanContext): FieldIssue[] {
  if (plan.readFiles.length > 0) return [];
  const faults: FieldIssue[] = [];
  const used = new Set(decisions.map((decision) => decision.questionId));
  for (const [index, question] of plan.questions.entries()) {
    if (used.has(question.id)) {
      const message = `${quote(question.id)} is taken. Don't ask it again; give a follow-up question a new id.`;
      faults.push(fieldIssue(["questions", index, "id"], "repeated", message, { id: question.id }));
    }
    used.add(question.id);
  }
  if (plan.tooVague && plan.draft) {
    faults.push(
      fieldIssue(["draft"], "not_allowed", "A request that is too vague gets no draft. Ask instead."),
    );
  }
  const requesterCanGoOn = openQuestions.length > 0 || expectedState !== "";
  if (!requesterCanGoOn && plan.questions.length === 0 && !plan.draft && !plan.message) {
    faults.push(
      fieldIssue([], "required", "This leaves the requester with nothing. Ask, draft or send a message.", {}),
    );
  }
  return faults;
}

/** Models wrap their JSON in code fences and remarks, and some think aloud first. */
function jsonIn(reply: string): unknown {
  const answer = reply.split("</think>").at(-1) ?? "";
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    throw new Refusal("bad_request", "The reply is not one JSON object.");
  }
}

/** The plan in a model's reply, or what to tell the model so that it can do better. */
export function readPlan(reply: string, context: PlanContext): { plan: Plan } | { fault: string } {
  try {
    const json = jsonIn(reply);
    checkStorable(json);
    const plan = parseInput(planSchema, json);
    const faults = planFaults(plan, context);
    return faults.length > 0 ? { fault: refuseFields("unprocessable", faults).message } : { plan };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}
