import { folded } from "@askthread/shared/text";
import type { SlashCommand, Suggestion } from "./feed.ts";

const LONGEST_WORD = 80;

/** The word at the cursor, and what it could become. */
export type Completion = { word: string; suggestions: Suggestion[] };

export function complete(typed: string, commands: SlashCommand[], mentions: Suggestion[]): Completion {
  if (/^\/\w*$/.test(typed)) {
    const suggestions = commands
      .filter(({ name }) => name.startsWith(typed.slice(1).toLowerCase()))
      .map(({ name, argument, hint }) => ({
        value: `/${name}`,
        hint: argument ? `${argument}  ${hint}` : hint,
      }));
    return { word: typed, suggestions };
  }
  const word = /(?:^|[\s(])([@#]\S*)$/.exec(typed.slice(-LONGEST_WORD))?.[1];
  // A finished mention has nothing left to complete, so Enter sends the line.
  if (!word || mentions.some(({ value }) => value === word)) return { word: "", suggestions: [] };
  const query = folded(word.slice(1));
  const suggestions = mentions.filter(
    ({ value, hint }) => value[0] === word[0] && folded(`${value} ${hint}`).includes(query),
  );
  const startsWithWord = ({ value }: Suggestion) => Number(folded(value).startsWith(folded(word)));
  return { word, suggestions: suggestions.sort((a, b) => startsWithWord(b) - startsWithWord(a)) };
}
