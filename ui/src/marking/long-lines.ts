import { createElement, type ReactNode } from "react";

export const LONG_LINE = 1000;

/** About a thousand characters of a line: up to a space if one is near, and never into a letter or an emoji. */
const STRETCH = /[^\n]{900,1000} |[^\n]{1,1000}(?:[\p{M}\p{EMod}]|\u200D.){0,16}/gu;

/** A text with a `<wbr>` now and then in each very long line, which a browser otherwise lays out in quadratic time. */
export function withBreaks(text: string): ReactNode[] {
  const parts: ReactNode[] = [];
  let at = 0;
  for (const { 0: stretch, index } of text.matchAll(STRETCH)) {
    const end = index + stretch.length;
    if (end === text.length || text[end] === "\n") continue;
    parts.push(text.slice(at, end), createElement("wbr"));
    at = end;
  }
  return [...parts, text.slice(at)];
}
