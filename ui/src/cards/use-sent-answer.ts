import { type AnyInteraction, type FormValues, formOf, sameJson } from "@askthread/shared";
import { useEffect, useState } from "react";
import { useSending } from "../drafts/use-sending.ts";
import { useSession } from "../session/session.ts";
import { CONFIRMED, entriesIn, isStoredOn, leftAfter, type Sent, sentIn, withSent } from "./sent-answer.ts";
import type { useCardDraft } from "./use-card-draft.ts";

/** Told the card as it stands after my answer. `isWhole` unless more was entered while that was on its way. */
export type OnSent = (card: AnyInteraction, isWhole: boolean) => void;

const isEmpty = (entries: FormValues) => Object.values(entries).every((entry) => !entry?.length);

/** Sends an answer, and learns what became of it: from the reply, or else from the card. */
export function useSentAnswer(
  card: AnyInteraction,
  { draft, latest, update }: ReturnType<typeof useCardDraft>,
  onSent: OnSent,
) {
  const { me } = useSession();
  const { busy, error, clearError, send: sendOnce } = useSending();
  const [sentHere, setSentHere] = useState<Sent>();
  const [saved, setSaved] = useState<"wholly" | "partly">();

  // Another tab may be the first to see that it has arrived, and take it out of the draft.
  const sent = sentIn(draft) ?? (error ? sentHere : undefined);
  const hasArrived = sent !== undefined && (CONFIRMED in draft || isStoredOn(card, sent, me.id));
  const unsent = hasArrived ? leftAfter(formOf(card), draft, sent) : entriesIn(draft);

  function finish(stored: Sent, answered: AnyInteraction) {
    update((now) => {
      const left = leftAfter(formOf(answered), now, stored);
      if (answered.status === "pending") return sameJson(sentIn(now), stored) ? left : now;
      // The box that is being typed in keeps all of its text.
      return isEmpty(left) ? {} : { ...withSent(now, stored), [CONFIRMED]: "yes" };
    });
  }

  // An answer that another tab is sending is that tab's to end, unless the person goes on with it here.
  const [wasSentBefore] = useState(sent !== undefined);
  const isInDoubt = !busy && (wasSentBefore || error !== null);
  const goesOn = hasArrived && card.status === "pending";
  useEffect(() => {
    if (!hasArrived || !isInDoubt || (card.status !== "pending" && !isEmpty(unsent))) return;
    finish(sent, card);
    clearError();
    setSaved(isEmpty(unsent) ? "wholly" : "partly");
  });

  return {
    busy,
    error: hasArrived ? null : error,
    /** What `error` is about. */
    sentHere,
    /** Whether an answer was sent, from any tab, that is still in the draft. */
    wasSent: sent !== undefined,
    hasArrived,
    /** The draft's fields, less what is known to be stored. */
    unsent,
    /** Set where a person couldn't tell otherwise: the reply was lost, or they had typed on. */
    saved: isEmpty(unsent) ? saved && "wholly" : hasArrived ? "partly" : saved,
    /** What the form shows. */
    draft: goesOn ? unsent : draft,
    /** Call it before the person changes the draft. */
    goOn() {
      if (goesOn) finish(sent, card);
      if (saved === "wholly" || isEmpty(unsent)) setSaved(undefined);
    },
    send: (answer: Sent, request: () => Promise<AnyInteraction>) =>
      sendOnce(async () => {
        setSaved(undefined);
        setSentHere(answer);
        if (goesOn) finish(sent, card);
        const atStart = latest();
        update((now) => withSent(now, answer));
        const answered = await request();
        const isWhole = Object.entries(entriesIn(latest())).every(([name, now]) =>
          sameJson(now, atStart[name]),
        );
        finish(answer, answered);
        if (!isWhole) setSaved("partly");
        onSent(answered, isWhole);
      }),
    discard() {
      update(() => ({}));
      clearError();
      setSaved(undefined);
    },
  };
}
