// Which cards a comment is about. Those show it, and their askers hear of it.
import type { Actor } from "../actor.ts";
import type { AnyInteraction, Card, ExchangeEntry } from "../wire/interaction.ts";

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

/** Whether a person can put a question to this card's asker. */
export const takesQuestions = (card: Card): boolean =>
  card.status === "pending" && card.createdByAgentId !== null;

/** The people whom the exchange's last comment replies to: those who wrote last before it, if it is an agent's. */
export function repliedTo(exchange: ExchangeEntry[]): string[] {
  const end = exchange.findLastIndex(({ authorUserId }) => authorUserId) + 1;
  if (end === exchange.length) return [];
  const asked = exchange.slice(0, end);
  const questions = asked.slice(asked.findLastIndex(({ authorUserId }) => !authorUserId) + 1);
  return [...new Set(questions.flatMap(({ authorUserId }) => authorUserId ?? []))];
}

/** The comments that have yet to reach the card's asker. One that it has replied to has, acknowledged or not. */
export function uncollectedComments({ exchange, createdByAgentId }: AnyInteraction): ExchangeEntry[] {
  const lastReply = exchange.findLastIndex(({ authorAgentId }) => authorAgentId === createdByAgentId);
  return exchange.slice(lastReply + 1).filter(({ owedWakeId }) => owedWakeId);
}
