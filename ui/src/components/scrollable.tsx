import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { t } from "./strings.ts";

type Props = {
  className: string;
  /** -1 where the content has controls, through which a keyboard scrolls it. */
  tabIndex?: 0 | -1;
  children: ReactNode;
};

/** Content of bounded height, which says so while more is below. Give it a `max-h-*`. */
export function Scrollable({ className, tabIndex = 0, children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    const root = box.current;
    if (!root || !end.current) return;
    let isEndSeen: boolean | undefined = true;
    // In a row that the browser isn't drawing, no end is seen, even where the content fits.
    const check = () => setHasMore(!isEndSeen && root.scrollHeight > root.clientHeight);
    const resizes = new ResizeObserver(check);
    const sightings = new IntersectionObserver(
      (seen) => {
        isEndSeen = seen.at(-1)?.isIntersecting;
        check();
      },
      { root, rootMargin: "4px" },
    );
    resizes.observe(root);
    sightings.observe(end.current);
    return () => {
      resizes.disconnect();
      sightings.disconnect();
    };
  }, []);

  return (
    <div className="relative min-w-0">
      {/* Without a tabIndex, Safari doesn't let a keyboard reach it. */}
      <div
        ref={box}
        tabIndex={tabIndex}
        className={clsx("relative overflow-y-auto -outline-offset-2", className)}
      >
        {children}
        <div ref={end} />
      </div>
      {hasMore && (
        <span
          aria-hidden
          className="pointer-events-none absolute right-4 bottom-1.5 flex select-none items-center gap-1 rounded-full border border-line-strong bg-surface py-0.5 pr-1.5 pl-2.5 font-medium text-ink text-xs shadow-card"
        >
          {t("moreBelow")}
          <ChevronDown className="size-3.5" />
        </span>
      )}
    </div>
  );
}
