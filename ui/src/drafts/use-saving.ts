import { AskthreadError, randomKey } from "@askthread/client";
import { sameJson } from "@askthread/shared";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useCall } from "../api/hooks.ts";
import { refreshBoard } from "../api/query-client.ts";
import { beingSent } from "./edits.ts";
import { afterStoring, isRemark, mapFields, mergesOf, type Try } from "./form-edits.ts";
import type { Fields, FormOptions } from "./form-options.ts";
import type { FormDraft } from "./use-edits.ts";
import { useSending } from "./use-sending.ts";

/** `partly`: more was typed during the save. `earlier`: an earlier try had arrived, with other contents. */
type Outcome = "wholly" | "partly" | "earlier";

const MERGES_IN_ONE_SAVE = 3;
/** A second Enter this soon after a save was part of the first. */
const ECHO_MS = 500;

const refusalOf = (error: unknown) => (error instanceof AskthreadError ? error : undefined);

/** Sends a form's draft, and takes out of it what has been stored. */
export function useSaving<Values extends Fields, Reply>(
  options: FormOptions<Values, Reply>,
  draft: FormDraft,
  onStored: () => void,
) {
  const api = useCall();
  const { send: sendOnce, ...sending } = useSending();
  const [outcome, setOutcome] = useState<Outcome>();
  // It stays through the next send, since it may hold a secret that is shown once.
  const [reply, setReply] = useState<Reply>();
  const storedAt = useRef(0);
  const isMounted = useRef(false);
  const current = useRef(options);
  useLayoutEffect(() => {
    current.current = options;
  });
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);

  function finish(stored: Try, reply?: Reply) {
    const left = afterStoring(stored, draft.latest(), !options.saved);
    if (left) draft.change(left, randomKey());
    const isWhole = !left || !draft.latest().key;
    storedAt.current = Date.now();
    onStored();
    setReply(reply);
    setOutcome(isWhole ? "wholly" : "partly");
    if (isWhole && isMounted.current) current.current.onDone?.(reply);
  }

  async function attempt(mergesLeft: number): Promise<void> {
    const form = current.current;
    const start = (form.saved ?? form.blank) as Values;
    const { key = randomKey(), edits } = draft.latest();
    const merges = mergesOf(edits, form);
    if (Object.values(merges).some(({ conflicts }) => conflicts.length > 0)) return;

    const sent = mapFields(merges, ({ value }) => value);
    const changed = Object.entries(sent).filter(([field, value]) => !sameJson(value, start[field]));
    draft.put(
      mapFields(edits, (edit, field) => beingSent(edit, sent[field], start[field])),
      key,
    );
    if (form.saved && !form.isGone && changed.every(([field]) => isRemark(form, field)))
      return finish({ key, sent });
    try {
      const reply = await form.send(api, {
        values: { ...start, ...sent },
        changed: Object.fromEntries(changed) as Partial<Values>,
        idempotencyKey: key,
      });
      await refreshBoard();
      finish({ key, sent }, reply);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal?.code === "idempotency_conflict") {
        // A newer key may be in doubt in another tab.
        if (draft.latest().key === key) draft.change({}, randomKey());
        // With a reason, the request was the same, and the refusal's own words say what became of it.
        if ("reason" in refusal.details && refusal.details.reason) throw error;
        void refreshBoard();
        return setOutcome("earlier");
      }
      if (form.saved && refusal?.code === "conflict" && mergesLeft > 0) {
        await refreshBoard();
        if (current.current.version !== form.version) return attempt(mergesLeft - 1);
      }
      throw error;
    }
  }

  function submit() {
    if (!draft.latest().key && Date.now() - storedAt.current < ECHO_MS) return;
    void sendOnce(() => {
      setOutcome(undefined);
      return attempt(MERGES_IN_ONE_SAVE);
    });
  }

  return { ...sending, outcome, setOutcome, reply, submit, finish };
}

export type Saving<Reply> = ReturnType<typeof useSaving<Fields, Reply>>;
