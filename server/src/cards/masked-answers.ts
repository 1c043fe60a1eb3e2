// An answer to a masked card is given by someone who may have seen only the masks.
import { maskSecrets } from "@askthread/secrets";
import {
  type AnyInteraction,
  type Card,
  CHANNEL_SERVICES,
  masksIn,
  misfit,
  Refusal,
  SYSTEM,
  type Via,
} from "@askthread/shared";
import { maskCard } from "../access/mask-card.ts";
import { boundRevisionOf } from "../documents/documents.ts";
import type { Thread } from "../issues/in-thread.ts";
import { presentCard, type Trail } from "./store/present.ts";

const CANNOT_REVEAL: (Via | null)[] = ["terminal", ...CHANNEL_SERVICES];

async function holdsSecret({ tx, services }: Thread, card: Card, trail: Trail): Promise<boolean> {
  const shown = await presentCard({ db: tx, config: services.config }, SYSTEM, card, trail);
  if (shown.masked) return true;
  const revision = await boundRevisionOf(tx, card);
  const document = [revision?.title, revision?.body];
  return maskSecrets(document) !== document;
}

/** Where nobody can reveal a secret, nobody can see all that they would answer. */
export async function refuseIfMaskedHere(thread: Thread, card: Card, trail: Trail): Promise<void> {
  if (!CANNOT_REVEAL.includes(thread.actor.via) || !(await holdsSecret(thread, card, trail))) return;
  const url = `${thread.services.config.publicUrl}/cards/${card.id}`;
  throw new Refusal("interaction_masked", `This card holds a secret, so answer it on the board: ${url}`);
}

/** Each text that masking has changed, with what it was. */
function originalsOf(masked: unknown, real: unknown): [string, string][] {
  if (masked === real) return [];
  if (typeof masked === "string") return [[masked, String(real)]];
  return Object.entries(masked as object).flatMap(([key, value]) =>
    originalsOf(value, (real as Record<string, unknown>)[key]),
  );
}

/** What an answer may hand back: ids, a draft, and what the first approver made of it. */
const offeredBy = ({ payload, approvals }: Card) => [payload, approvals[0]?.answer];

/**
 * An option's id or a draft that comes back exactly as it was shown means the real one. In any other text
 * a mask would reach the asker in place of its secret, so it is refused.
 */
export function withoutMasks(card: Card & Pick<AnyInteraction, "exchange">, body: unknown): unknown {
  if (masksIn(JSON.stringify(body ?? null)).length === 0) return body;
  const masked = maskCard(card);
  if (masked === card) return body;
  const originals = new Map(originalsOf(offeredBy(masked), offeredBy(card)));
  const typed = new Set(masksIn(JSON.stringify(offeredBy(card))));

  function restore(value: unknown, path: (string | number)[]): unknown {
    if (Array.isArray(value)) return value.map((each, index) => restore(each, [...path, index]));
    if (typeof value === "object" && value !== null)
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, restore(each, [...path, key])]),
      );
    if (typeof value !== "string") return value;
    const original = originals.get(value);
    const mask = masksIn(value).find((each) => !typed.has(each));
    if (original !== undefined || !mask) return original ?? value;
    const message = `It holds ${mask}, which would be sent in place of the secret. Reveal the card and edit the real text, or leave the mask out.`;
    throw misfit(path, "holds_mask", message, { mask });
  }
  return restore(body, []);
}
