import type { AnyInteraction } from "@askthread/shared";
import { createContext, type RefObject, useLayoutEffect, useState } from "react";
import { isTextField } from "../components/keys.ts";

/** Whether the form is on the screen only because someone was typing in it as its card settled. */
export const IsHeld = createContext(false);

type Held = {
  /** The card whose form is drawn: while held, the card as it last waited. */
  asked: AnyInteraction;
  release(): void;
  /** My own answer leaves nothing to hold. */
  settleAs(answered: AnyInteraction): void;
};

/** Keeps the focus in a card through a live update: in the field being typed in, or else on the card itself. */
export function useHeldCard(card: AnyInteraction, element: RefObject<HTMLElement | null>): Held {
  // Read while drawing, since by the time of an effect the field would be gone.
  const focused = element.current?.contains(document.activeElement) ? document.activeElement : null;
  const [answered, setAnswered] = useState<AnyInteraction>();
  const isMine = answered && answered.status !== "pending";
  const [seen, setSeen] = useState({ card, asked: card });
  if (seen.card !== card) {
    const wasHeld = seen.asked !== seen.card;
    // The question to the agent is a form of its own, which stays by itself.
    const isTyping = isTextField(focused) && !focused.closest("form");
    const holds = card.status !== "pending" && (wasHeld || (isTyping && seen.card.status === "pending"));
    setSeen({ card, asked: holds ? seen.asked : card });
  }

  useLayoutEffect(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
  });

  return {
    asked: seen.card === card && !isMine ? seen.asked : card,
    release: () => setSeen({ card, asked: card }),
    settleAs: setAnswered,
  };
}
