import type { AnyInteraction } from "@askthread/shared";
import { useApi } from "../api/hooks.ts";

/** What came before and after a bound card on the same target. */
export const useLineage = (card: AnyInteraction, enabled = true) =>
  useApi("GET /interactions/:interactionId/lineage", {
    interactionId: card.id,
    live: [{ scope: "interaction", issueId: card.issueId }],
    enabled,
  });
