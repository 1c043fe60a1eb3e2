import {
  ISSUE_PRIORITIES,
  ISSUE_STATUSES,
  type IssueDetail,
  type IssueStatus,
  isClosed,
  type UpdateIssue,
} from "@askthread/shared";
import { useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { Field, optionsOf, Select } from "../components/form.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { useSession } from "../session/session.ts";
import { AssigneeSelect } from "./assignee-select.tsx";
import { CloseDialog } from "./close-dialog.tsx";
import { t } from "./strings.ts";

/** An issue's status, priority and assignee. Each change is saved at once. */
export function Properties({ issue }: { issue: IssueDetail }) {
  const { canWrite } = useSession();
  const [closingAs, setClosingAs] = useState<IssueStatus>();
  const update = useWrite((api, change: UpdateIssue) =>
    api("PATCH /issues/:issue", { issue: issue.id, body: change }),
  );
  const shown = { ...issue, ...(update.isPending && update.variables) };

  function setStatus(status: IssueStatus) {
    if (isClosed({ status }) && issue.pendingInteractionCount > 0) setClosingAs(status);
    else update.mutate({ status });
  }

  function closeAnyway() {
    update.mutate({ status: closingAs });
    setClosingAs(undefined);
  }

  return (
    <fieldset disabled={!canWrite} className="grid grid-cols-2 items-end gap-3 lg:grid-cols-1">
      <Field label={t("status")}>
        <Select value={shown.status} onValue={setStatus}>
          {optionsOf(ISSUE_STATUSES, t)}
        </Select>
      </Field>
      <Field label={t("priority")}>
        <Select value={shown.priority} onValue={(priority) => update.mutate({ priority })}>
          {optionsOf(ISSUE_PRIORITIES, t)}
        </Select>
      </Field>
      <Field label={t("assignee")}>
        <AssigneeSelect value={shown} onValue={update.mutate} />
      </Field>
      {canWrite && (
        <Button onClick={() => setStatus(isClosed(issue) ? "todo" : "done")}>
          {t(isClosed(issue) ? "reopen" : "close")}
        </Button>
      )}
      <ErrorNotice error={update.error} className="col-span-full" />
      {closingAs && (
        <CloseDialog issue={issue} onConfirm={closeAnyway} onCancel={() => setClosingAs(undefined)} />
      )}
    </fieldset>
  );
}
