// Tells a value from what stands in for one. A false alarm takes a card out of chat.

const PLACEHOLDER = /example|placeholder|change.?me|your[-_]|redacted|dummy|xxxxx|\*\*\*|\.\.\./i;
const VARIABLE = /^\$[A-Za-z_{(]|\$[{(]|\{\{|^[<{[%].*[>}\]%]$|‹/;
const PATH_URL_OR_FLAG = /^(?:[.~]{1,2}\/|\/[a-z_.-]{2,30}\/|--?[a-z][a-z-]{0,30}(?:=|$))|:\/\//;
const NAME_IN_CODE = /^(?:[A-Za-z_]{1,30}\d{0,3}\.)+[A-Za-z_]{1,30}\d{0,3}$|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
/** What follows "password:" in talk about them: an algorithm, a length, a type, a variable or an issue. */
const ABOUT_PASSWORDS = [
  /^(?:argon2(?:id?|d)?|bcrypt|scrypt|pbkdf2|(?:scram-)?sha-?\d{1,3}|aes-?\d{3}|base64)(?:[-_][a-z\d]{1,8})?$/i,
  /^\d{1,3}[-+]?(?:char|digit|bit|byte)[a-z]*$/i,
  /^(?:String!|!vault|(?:new_?)?password[12]|[A-Z]{2,10}-\d{1,6})$/,
];
const HEX = /^[\da-f-]{20,}$/i;

export const isPlaceholder = (value: string): boolean =>
  PLACEHOLDER.test(value) || VARIABLE.test(value) || /^(.)\1*$/.test(value);

const isNoValue = (value: string) =>
  isPlaceholder(value) || PATH_URL_OR_FLAG.test(value) || NAME_IN_CODE.test(value);

const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

export const isMixedCase = (value: string): boolean => /[a-z]/.test(value) && /[A-Z]/.test(value);

/** Words, in any style of joining them, seldom change between digits, small letters and capitals. */
export function looksRandom(value: string): boolean {
  const digitEdges = countOf(/\d(?=[a-z])|[a-z](?=\d)/gi, value);
  const isMixed = isMixedCase(value);
  const edges = digitEdges + (isMixed ? countOf(/[a-zA-Z](?=[A-Z])/g, value) : 0);
  return edges >= 4 && edges >= value.length * (isMixed ? 0.27 : 0.15);
}

export const looksLikeToken = (value: string): boolean =>
  value.length >= 12 &&
  !isNoValue(value) &&
  (looksRandom(value) || (HEX.test(value) && /[a-f]/i.test(value)));

/** People choose words, so it is enough that a password isn't only that. */
export const looksLikePassword = (value: string): boolean =>
  value.length >= 6 &&
  !isNoValue(value) &&
  !ABOUT_PASSWORDS.some((pattern) => pattern.test(value)) &&
  /[a-z]/i.test(value) &&
  (/\d|[!@#$%^&*]/.test(value) || looksRandom(value) || /^(?!.*(?:pass|secret))[a-z]{16,}$/.test(value));
