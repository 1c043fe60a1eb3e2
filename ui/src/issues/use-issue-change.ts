import type { Issue, UpdateIssue } from "@askthread/shared";
import { useEffect, useRef } from "react";
import { useWrite } from "../api/hooks.ts";

type Change = Pick<
  UpdateIssue,
  "status" | "priority" | "assigneeAgentId" | "assigneeUserId" | "seenInteractionIds"
>;

/** Saves one property of an issue. `shown` has the change while it is on its way, and otherwise what is stored. */
export function useIssueChange(issue: Issue) {
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const write = useWrite((api, change: Change) => {
    // In turn, so that the last choice is the one that stays.
    const send = () => api("PATCH /issues/:issue", { issue: issue.id, body: change });
    last.current = last.current.then(send, send);
    return last.current;
  });
  const { seenInteractionIds: _, ...fields } = write.variables ?? {};

  // A change whose reply was lost shows in what is read afterwards.
  const hasArrived =
    write.isError && Object.entries(fields).every(([name, value]) => issue[name as keyof Issue] === value);
  useEffect(() => {
    if (hasArrived) write.reset();
  });

  return { ...write, shown: { ...issue, ...(write.isPending && fields) } };
}
