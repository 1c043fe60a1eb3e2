import { lazy, Suspense } from "react";
import { useApi } from "../api/hooks.ts";

const UndeliveredLines = lazy(() => import("./undelivered-lines.tsx"));

/** Says on a card that its chat message hasn't arrived. All the cards on a page share one read. */
export function Undelivered({ cardId }: { cardId: string }) {
  const { data = [] } = useApi("GET /companies/:companyId/undelivered-cards", {
    live: [{ scope: "channels" }],
  });
  const troubles = data.filter(({ interactionIds }) => interactionIds.includes(cardId));
  if (troubles.length === 0) return null;
  return (
    <Suspense>
      <UndeliveredLines troubles={troubles} />
    </Suspense>
  );
}
