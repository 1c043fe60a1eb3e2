// Free of zod, so that a command which only prints loads no schema.

const anyOf = (...patterns: RegExp[]) => patterns.map(({ source }) => source).join("|");

/** Controls, and whatever is drawn as nothing or next to nothing. Line ends and tabs show as themselves. */
const HIDDEN = anyOf(
  /(?![\t\n]|\r\n)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{DI}\u200A\u2800\uFFF9-\uFFFC\u{1D159}]/u,
  // More marks than any script stacks on a letter paint over the lines around it.
  /\p{M}(?<=\p{M}{9})/u,
);

const JOINING_LETTER =
  /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{scx=Kana}\p{scx=Hira}\p{sc=Hangul}\p{sc=Common}\p{DI}])\p{L}\p{M}{0,4}/u;
const UNSPACED = /(?!\p{DI})[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** The same characters where ordinary writing needs them, one at a time. Each pattern looks back only a little. */
const ORDINARY = anyOf(
  // Emoji: their colour, their joins, and the flags of England, Scotland and Wales.
  /[\uFE0E\uFE0F](?<=\p{ExtPict}.)|\uFE0F(?<=[\d#*].)(?=\u20E3)/u,
  /\u200D(?<=\p{ExtPict}(?:\uFE0F|\p{EMod})?.)(?=\p{ExtPict})/u,
  /\u{E0067}(?<=\u{1F3F4}.)\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}/u,
  // One form of a kanji, as in a name, or of a Mongolian letter.
  /[\uFE00-\uFE02\u{E0100}-\u{E011F}](?<=\p{Ideographic}.)|[\u180B-\u180F](?<=[\u1820-\u18AA].)/u,
  // Scripts without spaces mark where a word ends.
  new RegExp(`\\u200B(?<=${UNSPACED.source}.)(?=${UNSPACED.source})`, "u"),
  // Persian and Indic spelling joins and parts letters.
  new RegExp(`[\\u200C\\u200D](?<=${JOINING_LETTER.source}.)`, "u"),
  // A direction mark beside right-to-left words, which set that direction anyway.
  new RegExp(
    `[\\u200E\\u200F\\u061C](?:(?<=${RIGHT_TO_LEFT.source}[\\p{P}\\p{M} ]{0,4}.)(?<!\\p{DI}.)|(?=[\\p{P} ]{0,4}(?!\\p{DI})${RIGHT_TO_LEFT.source}))`,
    "u",
  ),
);

const MARKED = new RegExp(`${ORDINARY}|(${HIDDEN})`, "gu");
const MAYBE_HIDDEN = /[^\t\n -~]/;

const markOf = (character: string) =>
  `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`;

/** The character that a mark names. */
export const characterOfMark = (mark: string): string =>
  String.fromCodePoint(Number.parseInt(mark.slice("‹U+".length), 16));

/** Finds the marks that `markHidden` made, for a surface that can colour them. */
export const HIDDEN_MARK = /(‹U\+[\dA-F]{4,6}›)/;

/**
 * Someone's text as any reader may be shown it: each character that hides or reorders text is replaced by its
 * name, such as `‹U+202E›`. Call it after decoding, and before escaping or cutting. Calling it twice changes nothing.
 */
export const markHidden = (text: string): string =>
  MAYBE_HIDDEN.test(text)
    ? text.replace(MARKED, (found, hidden?: string) => (hidden ? markOf(hidden) : found))
    : text;
