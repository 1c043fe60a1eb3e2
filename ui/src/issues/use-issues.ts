import type { ListIssuesQuery } from "@askthread/shared";
import { afterId, useApi, usePages } from "../api/hooks.ts";
import { useSession } from "../session/session.ts";

export const useIssues = (query: ListIssuesQuery) =>
  usePages("GET /companies/:companyId/issues", {
    companyId: useSession().companyId,
    query,
    next: afterId,
    live: [{ scope: "issue" }, { scope: "interaction" }],
  });

/** By id or by identifier. Events name only ids, so any issue's event fetches it again. */
export const useIssue = (idOrIdentifier: string) =>
  useApi("GET /issues/:issue", {
    issue: idOrIdentifier,
    live: [{ scope: "issue" }, { scope: "interaction" }],
  });
