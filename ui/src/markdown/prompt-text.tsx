import { promptSpans } from "@askthread/shared";
import { Fragment, type ReactNode } from "react";

/** A prompt, a title or a question's label, with its bold and its code. */
export function PromptText({ text }: { text: string }): ReactNode {
  return promptSpans(text).map(({ text, bold, code }, index) => {
    const run = code ? <code className="rounded-sm bg-hover px-1 py-px text-[0.875em]">{text}</code> : text;
    return <Fragment key={index}>{bold ? <strong className="font-extrabold">{run}</strong> : run}</Fragment>;
  });
}
