import { addCommentSchema, commentSchema, listCommentsQuery, Refusal, uuid } from "@askthread/shared";
import * as z from "zod";
import { listComments } from "../issues/comments.ts";
import { getIssue, issueParams, scopeOf } from "../issues/find-issue.ts";
import { inThread } from "../issues/in-thread.ts";
import type { Feature } from "../platform/api.ts";
import { addComment } from "./add-comment.ts";
import { commentsSeenBy, findCommentFor } from "./masked-comments.ts";

export const commentRoutes: Feature = (api, services) => {
  const { db } = services;

  api.post(
    "/issues/:issue/comments",
    {
      schema: {
        summary: "Comment",
        params: issueParams,
        body: addCommentSchema,
        response: { 201: commentSchema },
      },
    },
    async ({ principal, params, body }, reply) =>
      reply
        .code(201)
        .send(await inThread(services, principal, params.issue, (thread) => addComment(thread, body))),
  );

  api.get(
    "/issues/:issue/comments",
    {
      schema: {
        summary: "List comments",
        params: issueParams,
        querystring: listCommentsQuery,
        response: { 200: z.array(commentSchema) },
      },
    },
    async ({ principal, params, query }) => {
      const issue = await getIssue(db, principal, params.issue);
      return commentsSeenBy(db, principal, issue, await listComments(db, scopeOf(issue), query));
    },
  );

  api.get(
    "/issues/:issue/comments/:commentId",
    {
      schema: {
        summary: "Read a comment",
        params: issueParams.extend({ commentId: uuid }),
        response: { 200: commentSchema },
      },
    },
    async ({ principal, params }) => {
      const issue = await getIssue(db, principal, params.issue);
      const comment = await findCommentFor(db, principal, issue, params.commentId);
      if (!comment) throw new Refusal("not_found", `There is no comment ${params.commentId} on this issue.`);
      return comment;
    },
  );
};
