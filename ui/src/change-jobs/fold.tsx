import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Scrollable } from "../components/scrollable.tsx";

/** What is inside is drawn, and so fetched, only while it is open. */
export function Fold({ title, children }: { title: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="min-w-0" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex flex-wrap items-center gap-2 rounded-md py-0.5 font-medium text-sm">
        <ChevronRight className={open ? "rotate-90 text-muted" : "text-muted"} />
        {title}
      </summary>
      {open && <div className="mt-2 flex flex-col gap-3 sm:pl-3">{children}</div>}
    </details>
  );
}

export function Output({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section aria-label={label}>
      <Scrollable className="max-h-96 rounded-lg border bg-subtle">
        <pre className="whitespace-break-spaces p-2 text-xs leading-5">{children}</pre>
      </Scrollable>
    </section>
  );
}
