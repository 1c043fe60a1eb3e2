import type { Links } from "marked";
import { Fragment, type ReactNode } from "react";
import { Allowance } from "./allowance.ts";
import { blocksOf } from "./blocks.ts";
import { Drawing } from "./drawing.tsx";
import { LongText } from "./long-text.tsx";
import { losesText } from "./loses-text.ts";
import { definitionsIn, parseBlock } from "./parse.ts";

/** Nothing, where drawing the block would lose some of its text or cost too much. */
function drawn(block: string, links: Links, allowance: Allowance): ReactNode {
  if (allowance.isSpent) return;
  try {
    const drawing = new Drawing(allowance);
    const nodes = drawing.all(parseBlock(block, links, allowance));
    if (!losesText(block, drawing.shown)) return nodes;
  } catch {
    // `TooCostly`, or the parser's own fault: the source is right for both.
  }
}

export default function Rendered({ text }: { text: string }): ReactNode {
  const source = text.replaceAll("\r\n", "\n").replace(/^\uFEFF/, "");
  const allowance = new Allowance(source);
  const links = definitionsIn(source);
  const parts: ReactNode[] = [];
  let undrawn: string[] = [];

  function showSource() {
    if (undrawn.length === 0) return;
    parts.push(
      <pre className="code-block">
        <LongText text={undrawn.join("\n").replace(/\n$/, "")} />
      </pre>,
    );
    undrawn = [];
  }

  for (const block of blocksOf(source)) {
    const nodes = drawn(block, links, allowance);
    if (nodes) {
      showSource();
      parts.push(nodes);
    } else undrawn.push(block);
  }
  showSource();
  return parts.map((part, index) => <Fragment key={index}>{part}</Fragment>);
}
