import { maskOf, masksIn } from "@askthread/shared/text";
import { findSecrets } from "./find.ts";

/** What a shell acts on. A mask never covers one of these. */
const SIGNS = /([;&|<>(){}$`*?"'[\]]+)/;
/** What could be a command, an option, a path or a variable, were the sign before it meant for a shell. */
const WORD = /^(?:[.~/].*|[a-z\d-][a-z/._-]{0,19}\d?|[A-Z_]{1,20}|)$/;

const covered = (secret: string, mask: string) =>
  secret
    .split(SIGNS)
    .map((piece, index) => (index % 2 === 1 || !piece || (index > 0 && WORD.test(piece)) ? piece : mask))
    .join("");

/** Ids, times, states and short words, which are most of the strings in a card. */
const HOLDS_NONE = /^(?:[\s\S]{0,11}|[\da-f-]{36}|[\d:.TZ-]{24}|[a-z_]{0,32})$/;
/** Of a field whose name may say that it holds a secret. */
const TELLING_NAME = /token|secret|key$|pass|pwd|auth|credential/i;

/** Gives a text, or any JSON value, with its secrets masked. A value that holds none comes back as it is. */
type Masker = <Value>(value: Value) => Value;

/** One masker gives the same secret the same mask, and each other secret another. */
export function createMasker(): Masker {
  const masks = new Map<string, string>();
  const counts = new Map<string, number>();
  const taken = new Set<string>();
  /** A mask that someone has typed must not come to stand for a secret too. */
  const unread: unknown[] = [];

  function maskFor(secret: string, what: string): string {
    for (const value of unread.splice(0))
      for (const typed of masksIn(JSON.stringify(value))) taken.add(typed);
    let mask = masks.get(secret);
    if (mask) return mask;
    let number = counts.get(what) ?? 0;
    do mask = maskOf(what, ++number);
    while (taken.has(mask));
    counts.set(what, number);
    masks.set(secret, mask);
    return mask;
  }

  function maskText(text: string, name = ""): string {
    const lead = TELLING_NAME.test(name) ? `${name}: "` : "";
    if (!lead && HOLDS_NONE.test(text)) return text;
    let masked = "";
    let at = 0;
    for (const finding of findSecrets(lead + text)) {
      const [start, end] = [Math.max(0, finding.start - lead.length), finding.end - lead.length];
      if (end <= 0) continue;
      const secret = text.slice(start, end);
      masked += text.slice(at, start) + covered(secret, maskFor(secret, finding.what));
      at = end;
    }
    return at === 0 ? text : masked + text.slice(at);
  }

  function maskValue(value: unknown, name?: string): unknown {
    if (typeof value === "string") return maskText(value, name);
    if (typeof value !== "object" || value === null) return value;
    const fields = value as Record<string, unknown>;
    let copy: typeof fields | undefined;
    for (const key of Object.keys(fields)) {
      const masked = maskValue(fields[key], key);
      if (Object.is(masked, fields[key])) continue;
      copy ??= (Array.isArray(value) ? [...value] : { ...fields }) as typeof fields;
      copy[key] = masked;
    }
    return copy ?? value;
  }

  return <Value>(value: Value) => {
    if (value) unread.push(value);
    return maskValue(value) as Value;
  };
}

/** Call it before cutting or reformatting a text, either of which can leave a part that no rule knows. */
export const maskSecrets: Masker = (value) => createMasker()(value);
