import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api } from "../api/http.ts";
import { notifyOfWaitingCards } from "../preferences/notifications.ts";
import { useSession } from "../session/session.ts";

/** A tab in the background has no live stream, so it polls this one number. */
const POLL_MS = 15_000;

/** How many cards wait for me. When that grows behind my back, the browser says so. */
export function useWaitingCount(): number {
  const companyId = useSession().company.id;
  const { data } = useQuery({
    queryKey: ["GET /companies/:companyId/interactions/count", companyId, "waiting"],
    queryFn: () => api("GET /companies/:companyId/interactions/count", { companyId, query: { for: "me" } }),
    meta: { live: [{ scope: "interaction" }] },
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
  });
  const count = data?.count;
  const before = useRef(count);
  useEffect(() => {
    if (count !== undefined && count > (before.current ?? count)) notifyOfWaitingCards(count);
    before.current = count;
  }, [count]);
  return count ?? 0;
}
