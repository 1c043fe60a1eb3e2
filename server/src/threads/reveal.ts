import { type AnyInteraction, audienceRefusal, Refusal } from "@askthread/shared";
import { maskCard } from "../access/mask-card.ts";
import type { Principal } from "../access/principal.ts";
import { presentWhole } from "../interactions/present.ts";
import type { Services } from "../platform/services.ts";
import { cardIn } from "./answer.ts";
import { inThread, logOnIssue } from "./thread.ts";

/** Gives a card with its secrets to a person who may answer it, or who could have. */
export async function revealCard(
  services: Services,
  principal: Principal,
  issueRef: string,
  cardId: string,
): Promise<AnyInteraction> {
  if (principal.via === "terminal")
    throw new Refusal("forbidden", "A terminal can't reveal a card. Use the board.");
  return inThread(services, principal, issueRef, async (thread) => {
    const card = await cardIn(thread, cardId);
    const refusal = audienceRefusal(card, principal);
    if (refusal) throw new Refusal(refusal.code, "Only someone who may answer this card can reveal it.");
    const whole = await presentWhole({ db: thread.tx, config: services.config }, card);
    if (maskCard(whole).masked)
      logOnIssue(thread, "issue.secret_revealed", { interactionId: card.id, interactionKind: card.kind });
    return whole;
  });
}
