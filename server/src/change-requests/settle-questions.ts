import {
  askUserQuestions,
  CHANGE_REQUEST_LIMITS,
  checkMayEnd,
  expireIfOverdue,
  notFound,
  quote,
} from "@askthread/shared";
import { dismiss } from "../cards/answer.ts";
import { askCard } from "../cards/ask.ts";
import { addComment } from "../threads/add-comment.ts";
import { saveContent } from "./content.ts";
import { closedFaults } from "./gate.ts";
import { audit, type RequestThread, refuse, requirePersonTo, withRequest } from "./request-thread.ts";
import { WORDS } from "./words.ts";

/** Cancels the pending cards that have nothing left to ask. One past its deadline is left to expire. */
export async function cancelSettledCards(thread: RequestThread): Promise<void> {
  const { questionCards, openQuestions } = thread.request;
  const openIds = new Set(openQuestions.map(({ id }) => id));
  for (const card of questionCards) {
    if (card.status !== "pending" || expireIfOverdue(card, thread.now)) continue;
    if (!card.payload.questions.some(({ id }) => openIds.has(id))) await dismiss(thread, card.id, "cancel");
  }
}

export async function waiveQuestion(thread: RequestThread, questionId: string): Promise<void> {
  requirePersonTo(thread, "waive");
  const { request, actor, now } = thread;
  const { content, revisionId, row } = request;
  const unmet = closedFaults(request);
  if (unmet.length > 0) throw refuse(thread, "waive", unmet);

  const lastCard = request.questionCards.findLast((card) =>
    card.payload.questions.some(({ id }) => id === questionId),
  );
  if (!lastCard)
    throw notFound(
      "questionId",
      questionId,
      `No question ${quote(questionId)} was asked. Use an id from openQuestions.`,
    );
  const prompt = request.openQuestions.find(({ id }) => id === questionId)?.prompt;
  // It is settled already, and an answer must not be lost to a late waiver.
  if (prompt === undefined) return;
  checkMayEnd(lastCard, actor, thread.issue, "waive a question of this card");

  const waiver = { questionId, interactionId: lastCard.id, userId: actor.id, waivedAt: now };
  const waivers = [...content.waivers.filter((each) => each.questionId !== questionId), waiver];
  const { latestRevisionNumber: version } = await saveContent(thread, { ...content, waivers }, revisionId);
  audit(thread, { action: "change_request.question_waived", details: { version, questionId, prompt } });
  await cancelSettledCards(await withRequest(thread));
  // This is also what wakes the clarifier.
  await addComment(thread, { body: WORDS[row.locale].waived(prompt), reopen: false });
}

/** An open question can always be answered, even when its card has ended. */
export async function askAgain(thread: RequestThread): Promise<void> {
  const questions = thread.request.openQuestions
    .flatMap(({ interactionId, ...question }) => (interactionId ? [] : [question]))
    .slice(0, CHANGE_REQUEST_LIMITS.questionsPerCard);
  if (questions.length === 0) return;
  const payload = { version: 1 as const, questions };
  await askCard(thread, { kind: askUserQuestions.name, payload, resolverPolicy: "human_only" });
}
