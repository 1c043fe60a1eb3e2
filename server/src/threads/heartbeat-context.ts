// The digest of an issue that agents written for Paperclip read first when they are woken.
import { commentSchema, isoTime, issueRefSchema, issueSchema, uuid } from "@askthread/shared";
import * as z from "zod";
import { countComments, listComments } from "../issues/comments.ts";
import { getIssue, issueParams, lineageOf, scopeOf } from "../issues/find-issue.ts";
import type { Feature } from "../platform/api.ts";
import { findCommentFor } from "./masked-comments.ts";

const contextSchema = z.object({
  issue: issueSchema,
  ancestors: z.array(issueRefSchema).describe("Nearest first."),
  commentCursor: z.object({
    totalComments: z.int(),
    latestCommentId: uuid.nullable(),
    latestCommentAt: isoTime.nullable(),
  }),
  wakeComment: commentSchema.nullable(),
});

export const heartbeatContextRoute: Feature = (api, { db }) => {
  api.get(
    "/issues/:issue/heartbeat-context",
    {
      schema: {
        summary: "Read an issue with its ancestors and the state of its comments",
        params: issueParams,
        querystring: z.object({ wakeCommentId: uuid.optional() }),
        response: { 200: contextSchema },
      },
    },
    async ({ principal, params, query: { wakeCommentId } }) => {
      const issue = await getIssue(db, principal, params.issue);
      const scope = scopeOf(issue);
      const [latest] = await listComments(db, scope, { order: "desc", limit: 1 });
      const wakeComment = wakeCommentId
        ? await findCommentFor(db, principal, issue, wakeCommentId)
        : undefined;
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
    },
  );
};
