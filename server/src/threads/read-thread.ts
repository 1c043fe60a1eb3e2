import type { Actor, Issue, IssueDetail, ThreadEntry } from "@askthread/shared";
import type { Principal } from "../access/principal.ts";
import { cardsBefore, withPendingCounts } from "../cards/list-cards.ts";
import { documentSeenBy, documentsSeenBy } from "../cards/masked-documents.ts";
import { presentCards } from "../cards/store/present.ts";
import { findDocument, listDocumentSummaries } from "../documents/documents.ts";
import { commentsBefore } from "../issues/comments.ts";
import { lineageOf, scopeOf } from "../issues/find-issue.ts";
import type { Db } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import type { Services } from "../platform/services.ts";
import { commentsSeenBy } from "./masked-comments.ts";

export async function describeIssue(db: Db, reader: Principal, issue: Issue): Promise<IssueDetail> {
  const scope = scopeOf(issue);
  const plan = await findDocument(db, { ...scope, key: "plan" });
  return {
    ...onlyRow(await withPendingCounts(db, issue.companyId, [issue])),
    ancestors: await lineageOf(db, issue.companyId, issue.parentId),
    documentSummaries: await documentsSeenBy(db, reader, await listDocumentSummaries(db, scope)),
    planDocument: plan ? await documentSeenBy(db, reader, plan) : null,
  };
}

/** Comments and cards together, newest first. */
export async function readThreadPage(
  services: Services,
  reader: Actor,
  issue: Issue,
  { before = Number.MAX_SAFE_INTEGER, limit }: { before?: number; limit: number },
): Promise<ThreadEntry[]> {
  const stored = await commentsBefore(services.db, scopeOf(issue), before, limit);
  const comments = await commentsSeenBy(
    services.db,
    reader,
    issue,
    stored.map(({ position, comment }) => ({ position, ...comment })),
  );
  const cards = await presentCards(
    services,
    reader,
    await cardsBefore(services.db, scopeOf(issue), before, limit),
  );
  const entries: ThreadEntry[] = [
    ...comments.map(({ position, ...comment }) => ({ type: "comment" as const, position, comment })),
    ...cards.map(({ position, ...interaction }) => ({ type: "interaction" as const, position, interaction })),
  ];
  return entries.sort((a, b) => b.position - a.position).slice(0, limit);
}
