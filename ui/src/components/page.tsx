import { markHidden } from "@askthread/shared/text";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { createContext, type ReactNode, use, useEffect } from "react";
import { Link } from "wouter";

/** How many cards wait for me, which leads the tab's title. */
export const WaitingCount = createContext(0);

type PageProps = {
  title: string;
  /** What tells this page from others of its sort, among tabs and in the history. */
  tabTitle?: string;
  /** Before the title, such as a link to the list that this page belongs to. */
  lead?: ReactNode;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
};

/** A page's bar, its column and the tab's title. */
export function Page({ title, tabTitle = title, lead, actions, wide, children }: PageProps) {
  const waiting = use(WaitingCount);
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${markHidden(tabTitle)} · Askthread`;
  }, [tabTitle, waiting]);
  return (
    <>
      <header className="sticky top-0 z-10 flex min-h-12 pointer-coarse:min-h-14 items-center gap-2 border-b bg-canvas px-4 md:px-6">
        {lead}
        <h1 className="min-w-0 truncate font-semibold">{title}</h1>
        <div className="ml-auto flex max-w-[calc(100%-3.5rem)] shrink-0 items-center gap-2">{actions}</div>
      </header>
      <div className={clsx("mx-auto px-3 pt-4 pb-24 md:px-6 md:pt-6", wide ? "max-w-6xl" : "max-w-3xl")}>
        {children}
      </div>
    </>
  );
}

/** A step of the way to a page, for its `lead`. */
export function Crumb({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="flex shrink-0 items-center gap-1.5 py-1 text-muted hover:text-ink">
      {children}
      <ChevronRight className="size-3.5" />
    </Link>
  );
}
