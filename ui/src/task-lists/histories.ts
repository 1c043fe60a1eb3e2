import type { History } from "@askthread/shared";
import { lazy } from "react";
import { useApi } from "../api/hooks.ts";

// Only an issue with a history pays for the reducer.
export const HistoryTasks = lazy(() => import("./history-tasks.tsx"));

export function useHistories(issueId: string): History[] {
  const { data = [] } = useApi("GET /issues/:issue/histories", {
    issue: issueId,
    live: [{ scope: "history", issueId }],
  });
  return data.filter((history) => history.entryCount > 0);
}
