import { CHANGE_REQUEST_FORMAT, type IssueDetail } from "@askthread/shared";
import { Link } from "wouter";
import { useApi } from "../api/hooks.ts";
import { buttonClass } from "../components/button.tsx";
import { t } from "./strings.ts";

/** Leads from a request's issue, where the inbox sends people, to the page on which they can confirm it. */
export function RequestLink({ issue }: { issue: IssueDetail }) {
  const { data: [request] = [] } = useApi("GET /companies/:companyId/change-requests", {
    companyId: issue.companyId,
    query: { issueId: issue.id },
    enabled: issue.documentSummaries.some(({ key }) => key === CHANGE_REQUEST_FORMAT),
  });
  if (!request) return null;
  return (
    <Link href={`/change-requests/${request.id}`} className={`${buttonClass()} mt-4`}>
      {t("openRequest")}
    </Link>
  );
}
