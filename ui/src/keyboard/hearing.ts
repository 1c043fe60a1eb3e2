// Tells shortcuts from prose, by the keys that are pressed and their rhythm.

/** Letters that follow each other faster than this are one word. */
const WORD_MS = 400;
/** After this long without a key, whatever comes next is a new thought. */
export const PAUSE_MS = 1500;

type Stroke = { key: string; at: number };

export type Hearing = {
  /** The keys were plainly prose. No shortcut works, and nothing that prose holds can end this. */
  isOff?: boolean;
  /** Text was typed in a field, so what follows an Esc may be more of it. */
  followsText?: boolean;
  /** The keys since the last pause may be a word, as "ja" and "ka" are. */
  mayBeWord?: boolean;
  last?: Stroke;
  /** The N or R that opened a field, and the first keys typed in it. */
  opening?: Stroke[];
};

const SHORTCUT = /^[aejknoqrg\d/? ]$/;
const isDigit = (key: string) => /^\d$/.test(key);

/** `key` is a character, or "Escape". `afterG` lists the keys that name a page. */
export function hear(before: Hearing, key: string, at: number, afterG: string[] = []): Hearing {
  if (before.isOff) return before;
  const { last } = before;
  const gap = last ? at - last.at : Number.POSITIVE_INFINITY;
  const heard = { ...before, last: { key, at }, opening: undefined };
  if (key === "Escape" || (last?.key === "g" && afterG.includes(key))) return heard;

  const inWordAfter = gap < WORD_MS ? last?.key : undefined;
  // Space after J or K scrolls the card that they led to.
  const spaceEndsWord = /^[jk]$/.test(last?.key ?? "") ? gap < WORD_MS : gap < PAUSE_MS;
  const isProse =
    !SHORTCUT.test(key) ||
    (key === " " && spaceEndsWord && last?.key !== " " && last?.key !== "Escape") ||
    (inWordAfter === "a" && !isDigit(key)) ||
    (inWordAfter === "e" && key !== "a" && !isDigit(key));
  if (isProse) return { isOff: true };

  // Only a pick leads straight to A. After anything else, nobody has had time to read the card.
  const endsWord = key === "a" && inWordAfter !== undefined && inWordAfter !== "e" && !isDigit(inWordAfter);
  return { ...heard, mayBeWord: endsWord || (gap < PAUSE_MS && before.mayBeWord) };
}

const OPENING_KEYS = 5;

/** `key` was typed in a text field. */
export function hearInField(before: Hearing, key: string, at: number): Hearing {
  const { last, opening = last && "nr".includes(last.key) ? [last] : undefined } = before;
  if (!opening || opening.length === OPENING_KEYS) return before;
  return { ...before, opening: [...opening, { key, at }] };
}

/** How "no", "really" and "npm" go on after their first letter, and how few reasons or notes begin. */
const REST_OF_A_WORD = /^(?:[aeiouy]|[^a-zA-Z\d]|[b-df-hj-np-tv-xz]{1,2}(?![a-z]))/;

/** Whether the N or R that opened a field may be the first letter of its text, typed with the focus astray. */
export function mayBeComment({ opening = [], mayBeWord }: Hearing): boolean {
  const [shortcut, ...typed] = opening;
  const [first, latest] = [typed[0], typed.at(-1)];
  if (!shortcut || !first || !latest) return false;
  // A slow typist's letters are all far apart.
  const pace = typed.length > 1 ? (latest.at - first.at) / (typed.length - 1) : PAUSE_MS;
  const isInRhythm = first.at - shortcut.at < Math.min(Math.max(WORD_MS, 2 * pace), PAUSE_MS);
  return isInRhythm && (Boolean(mayBeWord) || REST_OF_A_WORD.test(typed.map(({ key }) => key).join("")));
}

/** Whether a plain Enter might be the end of a line of prose, so that only Ctrl+Enter may send. */
export const doubtsEnter = ({ isOff, followsText, mayBeWord }: Hearing): boolean =>
  Boolean(isOff || followsText || mayBeWord);
