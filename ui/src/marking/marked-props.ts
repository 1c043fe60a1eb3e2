// Every element of the board passes through here, by `jsxImportSource`, so no component can forget to mark its text.
import { characterOfMark, HIDDEN_MARK, markHidden, SECRET_MASK } from "@askthread/shared/text";
import { createElement, type ReactNode } from "react";
import { LONG_LINE, withBreaks } from "./long-lines.ts";

export type Props = Record<string, unknown>;

const READ_ATTRIBUTES = ["title", "aria-label", "placeholder", "alt"];
const TEXT_ONLY_TAGS: unknown[] = ["option", "title"];
const LITERAL_TAGS: unknown[] = ["code", "pre"];

/** In one string, later marks are plain text and later runs stand unisolated, so that it is few elements. */
const MOST_ELEMENTS = 200;

const RIGHT_TO_LEFT = "[\\p{sc=Arab}\\p{sc=Hebr}\\p{sc=Syrc}\\p{sc=Thaa}\\p{sc=Nkoo}]";
const RIGHT_TO_LEFT_RUN = `${RIGHT_TO_LEFT}(?: ?${RIGHT_TO_LEFT}|[\\p{M}\\u200C\\u200D])*`;
const IN_PROSE = new RegExp(`${HIDDEN_MARK.source}|(${SECRET_MASK.source})`, "gu");
// In a command, right-to-left words would otherwise carry off the digits and signs beside them.
const IN_CODE = new RegExp(`${IN_PROSE.source}|${RIGHT_TO_LEFT_RUN}`, "gu");

function markedText(text: string, type: unknown, key?: string): ReactNode {
  const marked = markHidden(text);
  const isLiteral = LITERAL_TAGS.includes(type);
  if (TEXT_ONLY_TAGS.includes(type) || (!marked.includes("‹") && !isLiteral && text.length <= LONG_LINE))
    return marked;

  const parts: ReactNode[] = [];
  let at = 0;
  // How much longer the marks so far are than their characters.
  let grown = 0;
  for (const { 0: found, 1: mark, 2: mask, index } of marked.matchAll(isLiteral ? IN_CODE : IN_PROSE)) {
    if (parts.length >= 2 * MOST_ELEMENTS) break;
    // Someone may have typed a mark's letters, and a copy must not turn those into the character.
    const isReal = mark && !text.startsWith(mark, index - grown);
    if (isReal) grown += mark.length - characterOfMark(mark).length;
    const look: Props = mark ? { "data-mark": isReal ? "real" : "typed" } : { "data-mask": mask && "" };
    parts.push(...withBreaks(marked.slice(at, index)), createElement("bdi", look, ...withBreaks(found)));
    at = index + found.length;
  }
  parts.push(...withBreaks(marked.slice(at)));
  // One element, since a flex container would lay several out apart.
  return parts.length === 1 ? marked : createElement("span", { key, "data-marked": "" }, ...parts);
}

function markedChildren(children: unknown, type: unknown, key?: string): unknown {
  if (typeof children === "string") return markedText(children, type, key);
  if (!Array.isArray(children)) return children;
  const marked = children.map((child, index) => markedChildren(child, type, `marked-${index}`));
  return marked.some((child, index) => child !== children[index]) ? marked : children;
}

/** `props` with hidden characters marked in all that a person reads. A control's `value` keeps the real ones. */
export function markedProps(type: unknown, props: Props): Props {
  const children = markedChildren(props.children, type);
  let marked = children === props.children ? props : { ...props, children };
  // The router's link makes its own element. Any other component's text is marked where that draws it.
  if (typeof type !== "string" && !props.href) return marked;
  for (const name of READ_ATTRIBUTES) {
    const text = props[name];
    if (typeof text === "string") marked = { ...marked, [name]: markHidden(text) };
  }
  return marked;
}
