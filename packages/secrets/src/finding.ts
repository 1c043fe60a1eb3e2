/** A secret's place in a text. `what` names it in its mask. */
export type Finding = { start: number; end: number; what: string };

export type Rule = {
  what: string;
  /** Global. It ends with the group `secret`, unless the whole match is one. Every repeat is bounded, or can't fail. */
  pattern: RegExp;
  /** Given what the pattern took, returns the start of it that is secret, if any is. */
  take?(secret: string, groups: Record<string, string | undefined>): string | false;
};

export function findByRules(text: string, rules: Rule[]): Finding[] {
  const findings: Finding[] = [];
  for (const { what, pattern, take } of rules) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const matched = match.groups?.secret ?? match[0];
      const secret = take ? take(matched, match.groups ?? {}) : matched;
      const start = pattern.lastIndex - matched.length;
      if (secret) findings.push({ start, end: start + secret.length, what });
    }
  }
  return findings;
}
