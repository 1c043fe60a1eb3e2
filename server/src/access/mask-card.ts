import { createMasker } from "@askthread/secrets";
import { type Actor, type AnyInteraction, type Asker, type Card, isCreator } from "@askthread/shared";

/** The payload and the first approval come first, so that their masks keep their numbers as the card goes on. */
const TEXT_FIELDS = [
  "payload",
  "approvals",
  "title",
  "summary",
  "askerLabel",
  "result",
  "exchange",
  "names",
  "job",
  "decisionKey",
  "idempotencyKey",
  "sourceRunId",
  "resolvedByRunId",
] as const satisfies (keyof AnyInteraction)[];

/** A card that holds no secret comes back as it is. */
export function maskCard<C extends Card & Partial<AnyInteraction>>(card: C): C {
  const mask = createMasker();
  let masked = card;
  for (const field of TEXT_FIELDS) {
    const value = mask(card[field]);
    if (value !== card[field]) masked = { ...masked, [field]: value, masked: true };
  }
  return masked;
}

/** The program that asked wrote the text, and must act on exactly what was answered. A person's key is a program's too. */
export const getsItWhole = (reader: Actor, card: Asker): boolean =>
  reader.type !== "system" && isCreator(card, reader) && (reader.type === "agent" || reader.via === "key");

export const asSeenBy = <C extends AnyInteraction>(reader: Actor, card: C): C =>
  getsItWhole(reader, card) ? card : maskCard(card);
