import { type FormValues, sameJson } from "@askthread/shared";
import { useEffect, useEffectEvent, useRef } from "react";
import { useDraft } from "../drafts/use-draft.ts";
import { entriesIn, sentName } from "./sent-answer.ts";

/** A card's draft, which all of the person's tabs share. What is entered in `secretFields` goes with the card. */
export function useCardDraft(cardId: string, secretFields: string[] = []) {
  const secrets = [...secretFields, ...secretFields.map(sentName)];
  const [draft = {}, setDraft, store] = useDraft<FormValues>(`card:${cardId}`, secrets);
  const forgetSecrets = useEffectEvent(store.forgetSecrets);
  useEffect(() => () => forgetSecrets(), []);

  const { current: known } = useRef({ entries: entriesIn(draft), written: {} as FormValues, changes: 0 });
  /** Whatever differs from what this tab last saw or wrote was done in another. */
  function notice(latest: FormValues) {
    if (!sameJson(known.entries, entriesIn(latest))) known.changes++;
    known.entries = entriesIn(latest);
  }
  notice(draft);

  function update(next: (latest: FormValues) => FormValues) {
    setDraft((latest = {}) => {
      notice(latest);
      const fields = Object.entries(next(latest)).filter(([, entry]) => entry !== undefined);
      known.entries = entriesIn(Object.fromEntries(fields));
      return fields.length > 0 ? Object.fromEntries(fields) : undefined;
    });
  }

  /** Sets some fields, and leaves the rest as any tab last wrote them. */
  function change(changesTo: (latest: FormValues) => FormValues) {
    update((latest) => {
      const changes = changesTo(latest);
      Object.assign(known.written, changes);
      return { ...latest, ...changes };
    });
  }

  return {
    draft,
    latest: () => store.latest() ?? {},
    isStored: store.isStored,
    /** How many times another tab has changed a field. */
    changesElsewhere: known.changes,
    update,
    change,
    /** Takes back what this tab has changed since it was drawn, and nothing that another has. */
    restore() {
      change((latest) => {
        const mine = Object.keys(known.written).filter((name) => sameJson(known.written[name], latest[name]));
        return Object.fromEntries(mine.map((name) => [name, draft[name]]));
      });
    },
  };
}
