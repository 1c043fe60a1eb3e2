import { countComments, listComments } from "../issues/comments.ts";
import { getIssue, lineageOf, scopeOf } from "../issues/find-issue.ts";
import type { Feature } from "../platform/api.ts";
import { findCommentFor } from "./masked-comments.ts";

export const heartbeatContextRoute: Feature = ({ route }, { db }) => {
  route("GET /issues/:issue/heartbeat-context", async ({ principal, params, query: { wakeCommentId } }) => {
    const issue = await getIssue(db, principal, params.issue);
    const scope = scopeOf(issue);
    const [latest] = await listComments(db, scope, { order: "desc", limit: 1 });
    const wakeComment = wakeCommentId ? await findCommentFor(db, principal, issue, wakeCommentId) : undefined;
    return {
      issue,
      ancestors: await lineageOf(db, issue.companyId, issue.parentId),
      commentCursor: {
        totalComments: await countComments(db, scope),
        latestCommentId: latest?.id ?? null,
        latestCommentAt: latest?.createdAt ?? null,
      },
      wakeComment: wakeComment ?? null,
    };
  });
};
