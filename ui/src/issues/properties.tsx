import {
  ISSUE_PRIORITIES,
  ISSUE_STATUSES,
  type IssueDetail,
  type IssueStatus,
  isClosed,
} from "@askthread/shared";
import { useState } from "react";
import { Button } from "../components/button.tsx";
import { Field, optionsOf } from "../components/form.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { SavingSelect } from "../components/saving-select.tsx";
import { useSession } from "../session/session.ts";
import { AssigneeSelect } from "./assignee-select.tsx";
import { CloseDialog, closingEndsWork, isUnseenCard } from "./close-dialog.tsx";
import { t } from "./strings.ts";
import { useIssueChange } from "./use-issue-change.ts";

/** An issue's status, priority and assignee. Each is saved when it is chosen. */
export function Properties({ issue }: { issue: IssueDetail }) {
  const { canWrite } = useSession();
  const status = useIssueChange(issue);
  const priority = useIssueChange(issue);
  const assignee = useIssueChange(issue);
  const [closingAs, setClosingAs] = useState<IssueStatus>();
  if (closingAs && isClosed(issue)) setClosingAs(undefined);

  function setStatus(chosen: IssueStatus) {
    if (isClosed({ status: chosen }) && closingEndsWork(issue)) {
      status.reset();
      return setClosingAs(chosen);
    }
    const onError = (error: Error) => isUnseenCard(error) && setClosingAs(chosen);
    status.mutate({ status: chosen, seenInteractionIds: [] }, { onError });
  }

  return (
    <fieldset disabled={!canWrite} className="grid grid-cols-2 items-start gap-3 lg:grid-cols-1">
      <Field label={t("status")}>
        <SavingSelect value={status.shown.status} onValue={setStatus}>
          {optionsOf(ISSUE_STATUSES, t)}
        </SavingSelect>
      </Field>
      <Field label={t("priority")}>
        <SavingSelect
          value={priority.shown.priority}
          onValue={(chosen) => priority.mutate({ priority: chosen })}
        >
          {optionsOf(ISSUE_PRIORITIES, t)}
        </SavingSelect>
      </Field>
      <Field label={t("assignee")}>
        <AssigneeSelect saves value={assignee.shown} onValue={assignee.mutate} />
      </Field>
      {canWrite && (
        <Button
          className="self-end"
          busy={status.isPending}
          // The button turns into its opposite, under a key that is still held.
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          onClick={() => setStatus(isClosed(issue) ? "todo" : "done")}
        >
          {t(isClosed(issue) ? "reopen" : "close")}
        </Button>
      )}
      <ErrorNotice error={isUnseenCard(status.error) ? null : status.error} className="col-span-full" />
      <ErrorNotice error={priority.error} className="col-span-full" />
      <ErrorNotice error={assignee.error} className="col-span-full" />
      {closingAs && <CloseDialog issue={issue} status={closingAs} onClose={() => setClosingAs(undefined)} />}
    </fieldset>
  );
}
