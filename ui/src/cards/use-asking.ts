import { type AnyInteraction, takesQuestions } from "@askthread/shared";
import { createContext, type RefObject, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { api } from "../api/http.ts";
import { queryClient } from "../api/query-client.ts";
import { useDraft } from "../drafts/use-draft.ts";
import { useSession } from "../session/session.ts";

/** The key is kept with the text, so that a send whose reply was lost can be repeated, even after a reload. */
type Question = { body: string; idempotencyKey: string };

export type Asking = {
  mayAsk: boolean;
  isOpen: boolean;
  text: string;
  busy: boolean;
  error: Error | null;
  box: RefObject<HTMLTextAreaElement | null>;
  open(): void;
  setText(text: string): void;
  send(): Promise<void>;
  discard(): void;
};

export const AskingContext = createContext<Asking | null>(null);

/** The state of one person's question to a card's agent. */
export function useAsking(card: AnyInteraction): Asking {
  const { canWrite } = useSession();
  const [draft, setDraft] = useDraft<Question>(`question:${card.id}`);
  const [wasOpened, setOpened] = useState(Boolean(draft));
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const underWay = useRef(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const mayAsk = canWrite && takesQuestions(card);

  async function send() {
    if (underWay.current || !mayAsk || !draft?.body.trim()) return;
    underWay.current = true;
    setBusy(true);
    setError(null);
    try {
      await api("POST /issues/:issue/comments", {
        issue: card.issueId,
        body: { ...draft, interactionId: card.id },
      });
      setDraft(undefined);
    } catch (failure) {
      setError(failure as Error);
    }
    underWay.current = false;
    setBusy(false);
    // Whether it was taken or came too late, the card has changed, and the live stream may be down.
    void queryClient.invalidateQueries();
  }

  return {
    mayAsk,
    isOpen: mayAsk ? wasOpened : Boolean(draft) || (wasOpened && document.activeElement === box.current),
    text: draft?.body ?? "",
    busy,
    error,
    box,
    send,
    open() {
      flushSync(() => setOpened(true));
      box.current?.focus();
    },
    setText(body) {
      setDraft(body ? { body, idempotencyKey: draft?.idempotencyKey ?? `${Date.now()}` } : undefined);
    },
    discard() {
      setDraft(undefined);
      setError(null);
      setOpened(false);
    },
  };
}
