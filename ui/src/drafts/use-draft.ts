import { useState } from "react";
import { useSession } from "../session/session.ts";

const PREFIX = "askthread:draft:";
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

type Stored<Value> = { value: Value; savedAt: number };

const read = <Value>(key: string): Stored<Value> | null => JSON.parse(localStorage.getItem(key) ?? "null");

const keyOf = (userId: string, name: string) => `${PREFIX}${userId}:${name}`;

export function storeDraft(userId: string, name: string, value: unknown) {
  if (value === undefined) localStorage.removeItem(keyOf(userId, name));
  else localStorage.setItem(keyOf(userId, name), JSON.stringify({ value, savedAt: Date.now() }));
}

export function forgetOldDrafts() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    if (Date.now() - (read(key)?.savedAt ?? 0) > KEEP_MS) localStorage.removeItem(key);
  }
}

/**
 * Like `useState`, but kept in this browser for this person until it is set to `undefined`.
 * Give the component a `key` that changes with `name`. Never keep a secret in one: `storable` takes it out.
 */
export function useDraft<Value>(name: string, storable = (value: Value) => value) {
  const { me } = useSession();
  const [draft, setState] = useState(() => read<Value>(keyOf(me.id, name))?.value);
  function setDraft(value: Value | undefined) {
    setState(value);
    storeDraft(me.id, name, value && storable(value));
  }
  return [draft, setDraft] as const;
}
