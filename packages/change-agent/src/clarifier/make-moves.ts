import type { Client } from "@askthread/client";
import {
  askUserQuestions,
  CARD_LIMITS,
  type ChangeRequest,
  proposalOf,
  type Question,
} from "@askthread/shared";
import { arrangeCards } from "./arrange-cards.ts";
import type { Moves } from "./moves.ts";
import { WORDS } from "./words.ts";

const latestMessageId = ({ conversation }: ChangeRequest) =>
  conversation
    .flatMap((entry) => (entry.type === "comment" && entry.comment.authorUserId ? [entry.comment.id] : []))
    .at(-1);

/** Carries out the moves. The edit goes first: if the request has moved on, it is refused before any card. */
export async function makeMoves(client: Client, agentId: string, request: ChangeRequest, moves: Moves) {
  const { id, issueId, version } = request;
  const ask = (questions: Question[], title: string | undefined, envelope: object) =>
    client.interactions.create(
      {
        kind: askUserQuestions.name,
        resolverPolicy: "human_only",
        payload: { version: 1, title, questions },
        ...envelope,
      },
      { issue: issueId },
    );

  if (Object.keys(moves.edit).length > 0)
    await client.call("PATCH /change-requests/:id", { id, body: { version, ...moves.edit } });
  if (moves.message) await client.comments.add(issueId, { body: moves.message });

  const { questions, outdatedIds } = arrangeCards(request, moves.questions, agentId);
  if (questions.length > 0) {
    await ask(questions, moves.title, { supersedes: outdatedIds.slice(0, CARD_LIMITS.supersedes) });
  } else {
    for (const cardId of outdatedIds) await client.interactions.dismiss({ id: cardId, issueId }, "withdraw");
  }

  const sourceCommentId = latestMessageId(request);
  if (!sourceCommentId) return;
  for (const proposal of moves.proposals) {
    const proposed = request.conversation.some(
      (entry) =>
        entry.type === "interaction" &&
        entry.interaction.sourceCommentId === sourceCommentId &&
        proposalOf(entry.interaction)?.question.id === proposal.id,
    );
    if (!proposed) await ask([proposal], WORDS[request.locale].proposalTitle, { sourceCommentId });
  }
}
