import type { History } from "@askthread/shared";
import { lazy, Suspense, useState } from "react";
import { useApi } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { t } from "./strings.ts";

// Only an issue with a history pays for the reducer.
export const HistoryTasks = lazy(() => import("./history-tasks.tsx"));

const SHOWN_AT_FIRST = 3;

export function useHistories(issueId: string): History[] {
  const { data = [] } = useApi("GET /issues/:issue/histories", {
    issue: issueId,
    live: [{ scope: "history", issueId }],
  });
  return data.filter((history) => history.entryCount > 0);
}

/** The task list of each history that was relayed to the issue. With none, it takes no room. */
export function IssueTasks({ issueId }: { issueId: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const histories = useHistories(issueId);
  const shown = showsAll ? histories : histories.slice(0, SHOWN_AT_FIRST);
  return (
    <Suspense>
      {shown.map((history) => (
        <HistoryTasks key={history.id} history={history} />
      ))}
      {shown.length < histories.length && (
        <Button variant="ghost" size="sm" className="mt-2" onClick={() => setShowsAll(true)}>
          {t("earlier", { count: histories.length - shown.length })}
        </Button>
      )}
    </Suspense>
  );
}
