import type { History } from "@askthread/shared";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "../api/http.ts";
import { useSession } from "../session/session.ts";
import { t } from "./strings.ts";

const ROWS_PER_REQUEST = 100;

export function ProgressBar({ completed, total }: History["progress"]) {
  const label = t("progress", { completed, total });
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="flex shrink-0 items-center gap-1.5 text-muted text-xs tabular-nums"
    >
      <span className="h-1.5 w-10 overflow-hidden rounded-full bg-line-strong @max-md:hidden">
        <span
          className="block h-full bg-success"
          style={{ width: `${(100 * completed) / Math.max(total, 1)}%` }}
        />
      </span>
      {completed}/{total}
    </span>
  );
}

/** The progress of `issues[index]`. Neighbouring rows have the same query, so they share one request. */
export function RowProgress({ issues, index }: { issues: { id: string }[]; index: number }) {
  const companyId = useSession().company.id;
  const first = index - (index % ROWS_PER_REQUEST);
  const issueIds = issues
    .slice(first, first + ROWS_PER_REQUEST)
    .map(({ id }) => id)
    .join(",");
  const { data } = useQuery({
    queryKey: ["GET /companies/:companyId/task-progress", companyId, issueIds],
    queryFn: () => api("GET /companies/:companyId/task-progress", { companyId, query: { issueIds } }),
    meta: { live: [{ scope: "history" }] },
    placeholderData: keepPreviousData,
  });
  const progress = data?.find(({ issueId }) => issueId === issues[index]?.id);
  return progress && <ProgressBar {...progress} />;
}
