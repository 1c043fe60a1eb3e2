import { promptSpans } from "@askthread/shared/text";
import type { Tokens } from "marked";

/**
 * Whether a token's marks can be left out, given the source on each side of it. Those of `__init__.py`,
 * `HEAD~1..HEAD~2` and `2**3**4` can't. Doubled marks go by the rule for bold in a prompt.
 */
export function isOnlyStyle(
  { raw, text }: Tokens.Strong | Tokens.Em | Tokens.Del,
  before = "",
  after = "",
): boolean {
  if (raw.length - text.length < 4 || (raw.startsWith("_") && !text.includes(" "))) return false;
  const ends = `${text.at(0)}${text.at(-1)}`.replaceAll("`", "a");
  return promptSpans(`${before.slice(-1)}**${ends}**${after.slice(0, 2)}`).some(({ bold }) => bold);
}
