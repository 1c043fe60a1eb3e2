import { type AnyInteraction, takesQuestions } from "@askthread/shared";
import { createContext, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useEdits } from "../drafts/use-edits.ts";
import { useSession } from "../session/session.ts";

export const BLANK_QUESTION = { body: "" };

/** One person's question to a card's agent, as far as it takes to type one. `QuestionSending` does the rest. */
export function useAsking(card: AnyInteraction) {
  const mayAsk = useSession().canWrite && takesQuestions(card);
  const name = `question:${card.id}`;
  const draft = useEdits(name);
  const text = String(draft.edits.body?.value ?? "");
  const [wasOpened, setOpened] = useState(false);
  if (text && !wasOpened) setOpened(true);
  const box = useRef<HTMLTextAreaElement>(null);

  return {
    card,
    name,
    mayAsk,
    isOpen: Boolean(text) || (wasOpened && (mayAsk || document.activeElement === box.current)),
    text,
    box,
    setText: (body: string) => draft.enter({ body }, BLANK_QUESTION, true),
    open() {
      flushSync(() => setOpened(true));
      box.current?.focus();
    },
    discard() {
      draft.discard();
      setOpened(false);
    },
  };
}

export type Asking = ReturnType<typeof useAsking>;

export const AskingContext = createContext<Asking | null>(null);
