import { ENTITY } from "./entities.ts";

/** All but spaces and the ASCII signs that Markdown is written in. */
const CONTENT = /[^\t\n\p{Zs}!-/:-@[-`{-~]|\u200A/gu;

/** Whether any letter, digit, symbol or hidden character of `source` is missing from `shown`. */
export function losesText(source: string, shown: string): boolean {
  const counts = new Map<string, number>();
  for (const each of shown.match(CONTENT) ?? []) counts.set(each, (counts.get(each) ?? 0) + 1);
  return (source.replace(ENTITY, "").match(CONTENT) ?? []).some((each) => {
    const left = counts.get(each) ?? 0;
    counts.set(each, left - 1);
    return left === 0;
  });
}
