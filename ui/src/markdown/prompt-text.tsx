import { promptSpans } from "@askthread/shared";
import { Fragment, type ReactNode } from "react";

const CODE =
  "box-decoration-clone whitespace-pre-wrap rounded-sm bg-hover px-1 py-px text-[0.875em] tracking-normal";

/** A prompt, a title or a question's label, with its bold and its code. */
export function PromptText({ text }: { text: string }): ReactNode {
  const spans = promptSpans(text);
  const runs = spans.map(({ text, bold, code }, index) => {
    const run = code ? <code className={CODE}>{text}</code> : text;
    return <Fragment key={index}>{bold ? <strong className="font-bold">{run}</strong> : run}</Fragment>;
  });
  // Bold wouldn't stand out in a heading that is heavy all through.
  return spans.some(({ bold }) => bold) ? (
    <span className="font-normal [unicode-bidi:normal]">{runs}</span>
  ) : (
    runs
  );
}
