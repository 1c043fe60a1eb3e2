import type { History } from "@askthread/shared";
import { Suspense, useState } from "react";
import { Button } from "../components/button.tsx";
import { HistoryTasks, useHistories } from "./histories.ts";
import { t } from "./strings.ts";

const SHOWN_AT_FIRST = 3;

/** Those with tasks come first, and of them the one that changed last. */
const byActivity = (a: History, b: History) =>
  Math.sign(b.progress.total) - Math.sign(a.progress.total) || b.updatedAt.localeCompare(a.updatedAt);

/** The lists that changed last. One that has been shown stays, in its place, since someone may be reading it. */
function useUnfolded(histories: History[]): History[] {
  const [ids, setIds] = useState<string[]>([]);
  const latest = histories.toSorted(byActivity).slice(0, SHOWN_AT_FIRST);
  const added = latest.map(({ id }) => id).filter((id) => !ids.includes(id));
  if (added.length > 0) setIds([...ids, ...added]);
  return histories.filter(({ id }) => ids.includes(id));
}

/** The task list of each history that was relayed to the issue. With none, it takes no room. */
export function IssueTasks({ issueId }: { issueId: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const histories = useHistories(issueId);
  const unfolded = useUnfolded(histories);
  const shown = showsAll ? histories : unfolded;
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
