import { type Actor, isClosed } from "@askthread/shared";
import { eq } from "drizzle-orm";
import type { Thread } from "../issues/in-thread.ts";
import { updateIssue } from "../threads/update-issue.ts";
import { builtInClarifier } from "./clarifiers.ts";
import { changeRequests } from "./tables.ts";

/** For an issue whose agent was removed. An open change request would stall, so the built-in clarifier takes it. */
export async function handOverIfRequest(thread: Thread<Actor>): Promise<void> {
  const { services, tx, issue } = thread;
  if (isClosed(issue) || (await tx.$count(changeRequests, eq(changeRequests.issueId, issue.id))) === 0)
    return;
  await updateIssue(thread, { assigneeAgentId: await builtInClarifier(services, tx, issue.companyId) });
}
