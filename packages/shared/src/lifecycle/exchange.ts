// What a card's exchange says of who waits for whom.
import type { AnyInteraction, Card, ExchangeEntry } from "../wire/interaction.ts";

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

/** This agent's unacknowledged wakes whose news is all in this reading of the card. */
export function owedWakeIdsOf(
  { deliveries, exchange, createdByAgentId }: AnyInteraction,
  agentId: string,
): string[] {
  const ofComments =
    createdByAgentId === agentId ? exchange.flatMap(({ owedWakeId }) => owedWakeId ?? []) : [];
  const owed = deliveries.filter((each) => each.agentId === agentId && each.state !== "acknowledged");
  return [...ofComments, ...owed.map(({ wakeId }) => wakeId)];
}
