import { type AnyInteraction, type FormValues, formOf, sameJson } from "@askthread/shared";
import { useEffect, useState } from "react";
import { hasCode } from "../api/failures.ts";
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

const isBoardOnly = (card: AnyInteraction, sent: Sent) =>
  formOf(card).actions.some(({ action, boardOnly }) => action === sent.action && boardOnly);

const isTooLate = (failure: unknown) => hasCode(failure, "interaction_already_resolved");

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
   * for changing it. So this looks at the card first, and gives what is left to send.
   */
  async function withoutEarlier(answer: Sent): Promise<Sent | undefined> {
    const earlier = sentIn(latest());
    const mayBuildOn = takesSeveralAnswers(card) || isBoardOnly(card, answer);
    if (!earlier || !mayBuildOn || sameJson(earlier, answer)) return answer;
    const now = await api("GET /interactions/:interactionId", { interactionId: card.id }).catch((failure) => {
      // Another action goes on, or the earlier one would later be reported as the person's last.
      if (earlier.action === answer.action) throw failure;
    });
    if (!now || !isStoredOn(now, earlier, me.id)) return answer;
    finish(earlier, now);
    const rest = restOf(now, answer, earlier);
    if (rest) return rest;
    setSaved("partly");
    onSent(now, false);
  }

  async function attempt(entered: Sent, request: (answer: Sent) => Promise<AnyInteraction>) {
    setSaved(undefined);
    if (goesOn) finish(sent, card);
    const atStart = latest();
    const answer = await withoutEarlier(entered);
    if (!answer) return;
    setSentHere(answer);
    update((now) => withSent(now, answer));
    const answered = await request(answer).catch((failure) => {
      // The card doesn't show all that such an action sent, such as a key, and so can't tell two tries apart.
      if (isBoardOnly(card, answer) && isTooLate(failure))
        update((now) => ({ ...withSent(now, answer), [STORED]: "no" }));
      throw failure;
    });
    const isWhole = Object.entries(entriesIn(latest())).every(
      ([name, now]) => sameJson(now, atStart[name]) || sameJson(now, answer.entries[name]),
    );
    finish(answer, answered);
    if (isWhole) setDraftAfterSend(latest());
    else setSaved("partly");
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
      const isJustSent = (saved === "wholly" && isEmpty(unsent)) || sameJson(draftAfterSend, latest());
      if (isJustSent) setSaved("wholly");
      return isJustSent;
    },
    discard() {
      update(() => ({}));
      clearError();
      setSaved(undefined);
    },
  };
}
