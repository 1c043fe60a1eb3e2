import type { Party } from "../actor.ts";
import { RESOLVER_POLICIES, type ResolverPolicy } from "../kinds/envelope.ts";
import type { Ask } from "../kinds/registry.ts";
import { Refusal } from "../refusal.ts";
import type { Card } from "../wire/interaction.ts";

/** A company's settings for one kind. */
export type Governance = { defaultPolicy?: ResolverPolicy; cap?: ResolverPolicy };

export type Asker = Pick<Card, "createdByAgentId" | "createdByUserId">;

/** All that decides who may answer a card. */
export type Audience = Pick<
  Card,
  | keyof Asker
  | "addresseeAgentId"
  | "addresseeUserId"
  | "requestedResolverPolicy"
  | "effectiveResolverPolicy"
  | "effectiveResolverPolicySource"
>;

export const isCreator = (card: Asker, party: Party) =>
  party.id === (card.createdByAgentId ?? card.createdByUserId);
export const isResolver = (card: Card, party: Party) =>
  party.id === (card.resolvedByAgentId ?? card.resolvedByUserId);

/** Fixes, at the time of asking, who may answer. */
export function policyFor(ask: Ask, governed: boolean, { defaultPolicy, cap }: Governance = {}) {
  const requested =
    ask.resolverPolicy ?? defaultPolicy ?? (ask.addresseeAgentId ? "not_creator" : "human_only");
  const enforce = (policy: ResolverPolicy, source: Card["effectiveResolverPolicySource"]) => ({
    resolverPolicy: requested,
    requestedResolverPolicy: requested,
    effectiveResolverPolicy: policy,
    effectiveResolverPolicySource: source,
  });
  if (governed) return enforce("human_only", "governed_action");
  if ((ask.requiredApprovals ?? 1) > 1) return enforce("human_only", "requested");
  if (cap && RESOLVER_POLICIES.indexOf(cap) > RESOLVER_POLICIES.indexOf(requested)) {
    return enforce(cap, "company_cap");
  }
  return enforce(requested, "requested");
}

/** Why this party may not answer this card, or null if it may. */
export function audienceRefusal(card: Audience, party: Party): Refusal | null {
  if (party.type === "agent" && card.effectiveResolverPolicy === "human_only") {
    const governed = card.effectiveResolverPolicySource === "governed_action";
    return new Refusal(
      governed ? "interaction_governed_action_denied" : "interaction_human_only",
      "A person must decide this card; an agent can't. Wait for the answer, or withdraw the card.",
    );
  }
  // The requested policy counts too: narrowing a card to people must not let its creator back in.
  const policies = [card.effectiveResolverPolicy, card.requestedResolverPolicy];
  if (policies.includes("not_creator") && isCreator(card, party)) {
    return new Refusal(
      "interaction_creator_excluded",
      "You asked this card, so someone else must answer it.",
    );
  }
  if (party.type === "agent" && isCreator(card, party) && !party.scopes?.includes("answer_own")) {
    return new Refusal(
      "interaction_creator_excluded",
      "An agent can't answer its own card, unless an owner allows that in Settings. Wait for the answer, or withdraw the card.",
    );
  }
  const addressee = card.addresseeUserId ?? (party.type === "agent" ? card.addresseeAgentId : null);
  if (addressee && addressee !== party.id) {
    return new Refusal("interaction_addressee_mismatch", "This card is addressed to someone else.");
  }
  return null;
}

/** Whether `next` would let someone answer a new card whom `current` keeps out. */
export function letsMoreAnswer(current: Governance = {}, next: Governance = {}): boolean {
  const strictness = (policy: ResolverPolicy) => RESOLVER_POLICIES.indexOf(policy);
  return (
    strictness(next.cap ?? "anyone") < strictness(current.cap ?? "anyone") ||
    strictness(next.defaultPolicy ?? "human_only") < strictness(current.defaultPolicy ?? "human_only")
  );
}
