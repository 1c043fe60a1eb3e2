// The one place for unsent work. A draft belongs to a person, and all of their tabs show the same one.
import { isRecord, sameJson } from "@askthread/shared";
import { tryToStore } from "../components/storage.ts";

const PREFIX = "askthread:draft:";
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

type Stored = { value: unknown; savedAt: number };

export type Held = {
  value: unknown;
  /** False if the browser had no room, so that only this page has it. */
  isStored: boolean;
};

/** `text` is what the browser's storage held when `value` was last read or written. */
const held = new Map<string, Held & { text: string | null; secrets: object }>();
const secretWords = new Set<string>();
const listeners = new Set<() => void>();

const parse = (text: string | null): Stored | null => JSON.parse(text ?? "null");

export const draftKey = (ownerId: string, name: string) => `${PREFIX}${ownerId}:${name}`;

export const storedDraftKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

/** It always looks at the storage, so that a change builds on what another tab has just written. */
export function readDraft(key: string): Held {
  const text = localStorage.getItem(key);
  const before = held.get(key);
  if (before?.text === text) return before;
  const stored = parse(text)?.value;
  const secrets = (text && before?.secrets) || {};
  const value = Object.keys(secrets).length > 0 && isRecord(stored) ? { ...stored, ...secrets } : stored;
  const now = { value, isStored: true, text, secrets };
  held.set(key, now);
  return now;
}

function store(key: string, value: unknown): boolean {
  if (value !== undefined) return tryToStore(key, JSON.stringify({ value, savedAt: Date.now() }));
  localStorage.removeItem(key);
  return true;
}

function askBeforeLeaving(event: Event) {
  if ([...held.values()].some(({ isStored }) => !isStored)) event.preventDefault();
}

/** These have been on the screen, and may be copied. A field that holds one is secret, in any draft. */
export function keepOutOfDrafts(words: string[]) {
  for (const word of words) secretWords.add(word);
}

const holdsSecretWord = (entry: unknown) =>
  [...secretWords].some((word) => JSON.stringify(entry ?? "").includes(word));

/**
 * `undefined` forgets the draft. What is entered in the fields named in `secretFields` never leaves this page's
 * memory, even if a later write doesn't name them.
 */
export function writeDraft(key: string, value: unknown, secretFields: readonly string[] = []) {
  readDraft(key);
  const before = held.get(key);
  const stored = Object(parse(before?.text ?? null)?.value);
  // What the storage has already was entered as no secret, perhaps in another tab.
  const isSecret = ([name, entry]: [string, unknown]) =>
    Object.hasOwn(before?.secrets ?? {}, name) ||
    ((secretFields.includes(name) || holdsSecretWord(entry)) && !sameJson(entry, stored[name]));
  const fields = isRecord(value) ? Object.entries(value) : [];
  const secrets = fields.filter(isSecret);
  const open = secrets.length > 0 ? Object.fromEntries(fields.filter((field) => !isSecret(field))) : value;
  const isStored = store(key, open);
  if (!isStored) window.addEventListener("beforeunload", askBeforeLeaving);
  held.set(key, { value, isStored, text: localStorage.getItem(key), secrets: Object.fromEntries(secrets) });
  for (const listener of listeners) listener();
}

/** Drops the part of a draft that only this page's memory may hold. */
export function forgetSecrets(key: string) {
  if (Object.keys(held.get(key)?.secrets ?? {}).length === 0) return;
  held.delete(key);
  for (const listener of listeners) listener();
}

export function onDraftChange(listener: () => void): () => void {
  // A tab that the browser froze has missed its `storage` events.
  const events = ["storage", "visibilitychange", "pageshow"];
  listeners.add(listener);
  for (const name of events) window.addEventListener(name, listener);
  return () => {
    listeners.delete(listener);
    for (const name of events) window.removeEventListener(name, listener);
  };
}

export function forgetOldDrafts() {
  for (const key of storedDraftKeys()) {
    if (Date.now() - (parse(localStorage.getItem(key))?.savedAt ?? 0) > KEEP_MS) localStorage.removeItem(key);
  }
}
