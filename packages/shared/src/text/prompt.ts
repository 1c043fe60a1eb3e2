// The Markdown that agents write in a prompt. It is far less than CommonMark, which would take the stars
// out of `rm *cache*` and the underscores out of `__init__.py`.

export type PromptSpan = { text: string; bold: boolean; code: boolean };

export const plainSpan = (text: string): PromptSpan => ({ text, bold: false, code: false });

/** What may stand outside a mark: not a piece of a path, a pattern, a sum or an assignment. */
const BEFORE = /(?<![\w*/\\.=$`'-])/.source;
const CODE = new RegExp(`${BEFORE}(?<ticks>\`+)(?!\`)(?<code>.+?)(?<!\`)\\k<ticks>(?!\`)`, "gs");
const BOLD = new RegExp(
  `${BEFORE}\\*\\*(?![\\s*/\\\\.])([^*\\n]+)(?<![\\s/\\\\])\\*\\*(?![\\w*/\\\\]|\\.\\w)`,
  "g",
);

/** A space on each side only parts the code from its backticks. */
const unpadded = (code: string) => (/\S/.test(code) ? code.replace(/^ (.+) $/s, "$1") : code);

/** A prompt, a title or a question's label, in runs of one style. Everything but the marks is kept. */
export function promptSpans(prompt: string): PromptSpan[] {
  const codes = [...prompt.matchAll(CODE)];
  // Bold may hold code, but stars inside code mean nothing.
  const outsideCode = prompt.replace(CODE, (code) => "`".repeat(code.length));
  const spans: PromptSpan[] = [];
  let at = 0;

  function takeUpTo(end: number, bold: boolean) {
    for (let next = codes[0]; next && next.index < end; next = codes[0]) {
      codes.shift();
      spans.push({ text: prompt.slice(at, next.index), bold, code: false });
      spans.push({ text: unpadded(next.groups?.code ?? ""), bold, code: true });
      at = next.index + next[0].length;
    }
    spans.push({ text: prompt.slice(at, end), bold, code: false });
    at = end + "**".length;
  }

  for (const { index, 0: whole } of outsideCode.matchAll(BOLD)) {
    takeUpTo(index, false);
    takeUpTo(index + whole.length - "**".length, true);
  }
  takeUpTo(prompt.length, false);
  return spans.filter(({ text }) => text);
}

function quoted(code: string): string {
  const longestRun = Math.max(0, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const ticks = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}

/** A prompt where nothing can be styled, such as a subject line: bold loses its stars, and code keeps its backticks. */
export const plainPrompt = (prompt: string): string =>
  promptSpans(prompt)
    .map(({ text, code }) => (code ? quoted(text) : text))
    .join("");
