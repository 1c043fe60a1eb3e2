import { type AnyInteraction, targetAddressOf } from "@askthread/shared";
import { useApi } from "../api/hooks.ts";

/** A revision of the document that a card is bound to. Without an id, nothing is fetched. */
export function useRevision(card: AnyInteraction, revisionId?: string | null) {
  const { issueId = "-", key = "-" } = targetAddressOf(card) ?? {};
  return useApi("GET /issues/:issue/documents/:key/revisions/:revisionId", {
    issue: issueId,
    key,
    revisionId: revisionId ?? "-",
    immutable: true,
    enabled: Boolean(revisionId),
  });
}

/** Whether the card is about a document that isn't on the screen yet, and so mustn't be approved. */
export function useAwaitsDocument(card: AnyInteraction): boolean {
  const { target } = card.payload;
  const revisionId = target?.type === "issue_document" ? target.revisionId : undefined;
  const { data } = useRevision(card, revisionId);
  return Boolean(revisionId) && !data;
}
