import { createContext, use, useSyncExternalStore } from "react";
import { draftKey, forgetSecrets, onDraftChange, readDraft, writeDraft } from "./store.ts";

/** The id of the signed-in person, whose drafts these are. */
export const DraftOwner = createContext("");

type Change<Value> = Value | undefined | ((latest: Value | undefined) => Value | undefined);

/**
 * Like `useState`, but kept for this person, in all of their tabs, until it is set to `undefined`.
 * Change a part of it with a function, which gets what any tab last wrote.
 */
export function useDraft<Value>(name: string, secretFields?: readonly string[]) {
  const key = draftKey(use(DraftOwner), name);
  const { value, isStored } = useSyncExternalStore(onDraftChange, () => readDraft(key));
  const latest = () => readDraft(key).value as Value | undefined;
  function setDraft(change: Change<Value>) {
    writeDraft(key, change instanceof Function ? change(latest()) : change, secretFields);
  }
  return [
    value as Value | undefined,
    setDraft,
    { isStored, latest, forgetSecrets: () => forgetSecrets(key) },
  ] as const;
}
