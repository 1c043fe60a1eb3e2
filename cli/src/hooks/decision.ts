// What a settled card means for the call that waits. Only an answer can allow it.
import { ANSWERED_STATUSES, type AnyInteraction, notesOf, reasonOf } from "@askthread/shared";
import { type Decision, deny, type Prompt } from "./prompt.ts";

/** Undefined where the person neither answered nor wrote anything. */
export function decisionOn(card: AnyInteraction, prompt: Prompt): Decision | undefined {
  const comments = card.exchange.flatMap(({ authorType, body }) => (authorType === "user" ? body : []));
  // The hook gives a reason too, when it withdraws the card.
  const reason = (card.resolvedByUserId && reasonOf(card)) || [];
  const words = [comments, reason, notesOf(card)].flat();
  if (ANSWERED_STATUSES.includes(card.status)) return prompt.decide(card, words);
  if (words.length === 0) return undefined;
  return deny(
    "This call was not made. The person gave no answer in Askthread, and wrote:",
    ...words,
    `If that needs a reply, call Askthread's add_comment with cardId "${card.id}". That card has ended, so don't wait for it. Make this call again if it is still right, and they are asked again.`,
  );
}
