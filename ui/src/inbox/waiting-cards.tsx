import type { InboxEntry, InboxQuery } from "@askthread/shared";
import { lazy, memo, Suspense, useEffect } from "react";
import { focusFirstPendingCard } from "../cards/focus.ts";
import type { Kept } from "../cards/keep-in-place.ts";
import { KeptCard, useKeptCards } from "../cards/kept-card.tsx";
import { Loaded, MorePages } from "../components/loaded.tsx";
import { isReturningDown } from "../components/place.ts";
import { useSession } from "../session/session.ts";
import { CardTasks } from "../task-lists/card-tasks.tsx";
import { isFiltered, noMatch, useCardPages } from "./card-lists.tsx";

const AllClear = lazy(() => import("./all-clear.tsx"));

const Row = memo(function Row({ entry, departed }: Kept<InboxEntry>) {
  return (
    <div data-row={entry.id} className="lazy-row px-1 py-1.5">
      <KeptCard card={entry} departed={departed} issue={entry.issue} />
      <CardTasks card={entry} isBrief />
    </div>
  );
});

function Rows({ fetched }: { fetched: InboxEntry[] }) {
  const rows = useKeptCards(fetched);
  useEffect(() => {
    // Only as the list opens, and not while someone is using its filters, or when its first card is off the screen.
    if (!document.activeElement?.closest("main") && !isReturningDown()) focusFirstPendingCard();
  }, []);
  return rows.map((row) => <Row key={row.entry.id} {...row} />);
}

/** A viewer, who can answer none, sees everyone's. */
export const useWaitingQuery = (): InboxQuery => ({ for: useSession().canWrite ? "me" : undefined });

/** The cards that wait for me, longest wait first. */
export function WaitingCards({ filter }: { filter: InboxQuery }) {
  const pages = useCardPages({ ...filter, ...useWaitingQuery() });
  return (
    <Loaded query={pages}>
      {(fetched) => (
        <>
          <Rows fetched={fetched} />
          <Suspense>{fetched.length === 0 && (isFiltered(filter) ? noMatch : <AllClear />)}</Suspense>
          <MorePages pages={pages} whenNear />
        </>
      )}
    </Loaded>
  );
}
