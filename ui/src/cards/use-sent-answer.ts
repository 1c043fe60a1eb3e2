import { AskthreadError } from "@askthread/client";
import { type AnyInteraction, type FormValues, formOf, sameJson } from "@askthread/shared";
import { useEffect, useState } from "react";
import { api } from "../api/http.ts";
import { useSending } from "../drafts/use-sending.ts";
import { useSession } from "../session/session.ts";
import {
  entriesIn,
  isStoredOn,
  leftAfter,
  restOf,
  type Sent,
  STORED,
  sentIn,
  takesSeveralAnswers,
  withSent,
} from "./sent-answer.ts";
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
  const [draftAfterSend, setDraftAfterSend] = useState<FormValues>();

  // Another tab may be the first to see that it has arrived, and take it out of the draft.
  const sent = sentIn(draft) ?? (error ? sentHere : undefined);
  const hasArrived =
    sent !== undefined && (draft[STORED] ? draft[STORED] === "yes" : isStoredOn(card, sent, me.id));
  const unsent = hasArrived ? leftAfter(formOf(card), draft, sent) : entriesIn(draft);

  function finish(stored: Sent, answered: AnyInteraction) {
    update((now) => {
      const left = leftAfter(formOf(answered), now, stored);
      if (answered.status === "pending") return sameJson(sentIn(now), stored) ? left : now;
      // The box that is being typed in keeps all of its text.
      return isEmpty(left) ? {} : { ...withSent(now, stored), [STORED]: "yes" };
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

  /**
   * An answer may build on one whose reply was lost. Sent as it is, it would repeat that one's note, or be refused
   * for changing it. So this gives the card, if it holds the earlier one.
   */
  async function cardHolding(earlier: Sent, answer: Sent) {
    const now = await api("GET /interactions/:interactionId", { interactionId: card.id }).catch((failure) => {
      // Otherwise the earlier action would later be reported as the person's last.
      if (earlier.action === answer.action) throw failure;
    });
    return now && isStoredOn(now, earlier, me.id) ? now : undefined;
  }

  async function attempt(answer: Sent, request: (answer: Sent) => Promise<AnyInteraction>) {
    // The card doesn't show all that such an action sent, such as a key.
    const isUnseen = formOf(card).actions.some((each) => each.action === answer.action && each.boardOnly);
    setSaved(undefined);
    setSentHere(answer);
    if (goesOn) finish(sent, card);

    let atStart = latest();
    const isUntouched = () =>
      Object.entries(entriesIn(latest())).every(([name, now]) => sameJson(now, atStart[name]));
    let isWhole = true;
    let rest: Sent | undefined = answer;
    const earlier = sentIn(atStart);
    if (earlier && !sameJson(earlier, answer) && (isUnseen || takesSeveralAnswers(card))) {
      const holder = await cardHolding(earlier, answer);
      if (holder) {
        isWhole = isUntouched();
        rest = restOf(holder, answer, earlier);
        finish(earlier, holder);
        atStart = latest();
        if (!rest) {
          setSaved("partly");
          return onSent(holder, false);
        }
        setSentHere(rest);
      }
    }

    const sending = rest;
    update((now) => withSent(now, sending));
    const answered = await request(sending).catch((failure) => {
      const isRefused = failure instanceof AskthreadError && failure.code === "interaction_already_resolved";
      if (isRefused && isUnseen) update((now) => ({ ...withSent(now, sending), [STORED]: "no" }));
      throw failure;
    });
    isWhole &&= isUntouched();
    finish(sending, answered);
    setDraftAfterSend(latest());
    if (!isWhole) setSaved("partly");
    onSent(answered, isWhole);
  }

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
    send: (...how: Parameters<typeof attempt>) => sendOnce(() => attempt(...how)),
    /** For a second Enter, which finds nothing left to send. It says again that the answer was saved, if it was. */
    confirmIfJustSent(): boolean {
      const isJustSent = sameJson(draftAfterSend, latest());
      if (isJustSent) setSaved(saved ?? "wholly");
      return isJustSent;
    },
    discard() {
      update(() => ({}));
      clearError();
      setSaved(undefined);
    },
  };
}
