// Tells shortcuts from prose, by the keys that are pressed outside any text field.

/** Letters that follow each other faster than this are one word. */
const WORD_MS = 400;
/** After this long without a key, whatever comes next is a new thought. */
export const PAUSE_MS = 1500;

export type Hearing = {
  /** The keys were plainly prose. No shortcut works, and nothing that prose holds can end this. */
  isOff?: boolean;
  /** Text was typed in a field, so what follows an Esc may be more of it. */
  followsText?: boolean;
  /** The keys since the last pause may be a word, as "ja" and "ka" are. */
  mayBeWord?: boolean;
  last?: { key: string; at: number };
};

const SHORTCUT = /^[aejknoqrg\d/? ]$/;
const isDigit = (key: string) => /^\d$/.test(key);

/** `key` is a character, or "Escape". `afterG` lists the keys that name a page. */
export function hear(before: Hearing, key: string, at: number, afterG: string[] = []): Hearing {
  if (before.isOff) return before;
  const { last } = before;
  const gap = last ? at - last.at : Number.POSITIVE_INFINITY;
  const heard = { ...before, last: { key, at } };
  if (key === "Escape" || (last?.key === "g" && afterG.includes(key))) return heard;

  const inWordAfter = gap < WORD_MS ? last?.key : undefined;
  const isProse =
    !SHORTCUT.test(key) ||
    (key === " " && gap < PAUSE_MS && last?.key !== " " && last?.key !== "Escape") ||
    (inWordAfter === "a" && !isDigit(key)) ||
    (inWordAfter === "e" && key !== "a" && !isDigit(key));
  if (isProse) return { isOff: true };

  // Only a pick leads straight to A. After anything else, nobody has had time to read the card.
  const endsWord = key === "a" && inWordAfter !== undefined && inWordAfter !== "e" && !isDigit(inWordAfter);
  return { ...heard, mayBeWord: endsWord || (gap < PAUSE_MS && before.mayBeWord) };
}

/** Whether a plain Enter might be the end of a line of prose, so that only Ctrl+Enter may send. */
export const doubtsEnter = ({ isOff, followsText, mayBeWord }: Hearing): boolean =>
  Boolean(isOff || followsText || mayBeWord);
