import { route } from "@askthread/client";
import type { AnyInteraction, InboxEntry } from "@askthread/shared";
import { lazy, memo, Suspense, useEffect, useState } from "react";
import { useApi } from "../api/hooks.ts";
import type { Query } from "../api/http.ts";
import { focusFirstPendingCard } from "../cards/focus.ts";
import { LiveCard } from "../cards/live-card.tsx";
import { Loaded, MorePages } from "../components/loaded.tsx";
import { useSession } from "../session/session.ts";
import { CardTasks } from "../tasks/card-tasks.tsx";
import { isFiltered, noMatch, useCardPages } from "./card-lists.tsx";
import { type Kept, keepInPlace } from "./keep-in-place.ts";

const AllClear = lazy(() => import("./all-clear.tsx"));

const Row = memo(function Row({ entry, departed }: Kept<InboxEntry>) {
  const { data: latest } = useApi<AnyInteraction>(route`/interactions/${entry.id}`, {
    live: [{ interactionId: entry.id }],
    enabled: departed,
  });
  return (
    <div className="lazy-row px-1 py-1.5">
      <LiveCard card={(departed && latest) || entry} issue={entry.issue} />
      <CardTasks card={entry} isBrief />
    </div>
  );
});

function Rows({ fetched }: { fetched: InboxEntry[] }) {
  const [shown, setShown] = useState(() => ({ fetched, rows: keepInPlace([], fetched) }));
  if (shown.fetched !== fetched) setShown({ fetched, rows: keepInPlace(shown.rows, fetched) });
  useEffect(() => {
    // Only as the list opens, and not while someone is using its filters.
    if (!document.activeElement?.closest("main")) focusFirstPendingCard();
  }, []);
  return shown.rows.map((row) => <Row key={row.entry.id} {...row} />);
}

/** The cards that wait for me, longest wait first. A viewer, who can answer none, sees everyone's. */
export function WaitingCards({ filter }: { filter: Query }) {
  const { canWrite } = useSession();
  const pages = useCardPages("/interactions", { ...filter, for: canWrite ? "me" : undefined });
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
