// Which cards a comment is about. Those show it, and their askers hear of it.
import type { Actor } from "../actor.ts";
import type { AnyInteraction, Card } from "../wire/interaction.ts";

/** Of an issue's pending cards, those that a comment which names no card is about. */
export function cardsConcerned<C extends Card & Pick<AnyInteraction, "exchange">>(
  pending: C[],
  author: Actor,
): C[] {
  if (author.type === "user") return pending;
  // An agent's progress notes stay off its cards. Its next word after a person's is the reply.
  return pending.filter(
    (card) => card.createdByAgentId === author.id && card.exchange.at(-1)?.authorType === "user",
  );
}
