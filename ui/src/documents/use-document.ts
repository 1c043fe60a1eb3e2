import { useQuery } from "@tanstack/react-query";
import { hasCode } from "../api/failures.ts";
import { useCall } from "../api/hooks.ts";

/** The issue's id and the key as the server spells it, so that one document has one address. */
export type DocumentAddress = { issue: string; key: string };

/** The latest revision, or `null` while there is no such document: not yet, or not any more. */
export function useDocument(address: DocumentAddress) {
  const api = useCall();
  return useQuery({
    queryKey: ["GET /issues/:issue/documents/:key", address, "or null"],
    queryFn: () =>
      api("GET /issues/:issue/documents/:key", address).catch((error) => {
        if (hasCode(error, "not_found")) return null;
        throw error;
      }),
    meta: { live: [{ issueId: address.issue }] },
    // What an earlier visit found would pass for a document that has just been made or deleted.
    gcTime: 0,
  });
}
