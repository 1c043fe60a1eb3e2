import { lazy, Suspense, useState } from "react";
import { Loading } from "../components/loaded.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { t } from "./strings.ts";

const TextDiff = lazy(async () => ({ default: (await import("../components/text-diff.tsx")).TextDiff }));

/** What someone else did to a text while it was being edited here. */
export function TheirChange(texts: { before: string; after: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit cursor-pointer py-1 text-muted text-xs hover:text-ink">
        {t("theirChange")}
      </summary>
      {open && (
        <Scrollable className="max-h-72 rounded-lg border">
          <Suspense fallback={<Loading />}>
            <TextDiff {...texts} />
          </Suspense>
        </Scrollable>
      )}
    </details>
  );
}
