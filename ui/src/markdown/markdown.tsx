import clsx from "clsx";
import { cloneElement, lazy, memo, Suspense } from "react";
import { ErrorBoundary } from "../components/error-boundary.tsx";
import { LONGEST_PIECE, LongText } from "./long-text.tsx";

const Rendered = lazy(() => import("./rendered.tsx"));

/** Anyone's Markdown, drawn safely. It shows as plain text until the renderer has loaded, or if that fails. */
export const Markdown = memo(function Markdown({ text, className }: { text: string; className?: string }) {
  const plain = (
    <p className="whitespace-pre-wrap">{text.length > LONGEST_PIECE ? <LongText text={text} /> : text}</p>
  );
  return (
    <div className={clsx("markdown", className)}>
      <ErrorBoundary fallback={plain}>
        <Suspense fallback={cloneElement(plain, { "data-arriving": true })}>
          <Rendered text={text} />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
});
