import {
  customTargetKey,
  customTargetSchema,
  documentKey,
  documentRevisionSchema,
  documentSchema,
  listRevisionsQuery,
  moveTargetSchema,
  putDocumentSchema,
  uuid,
} from "@askthread/shared";
import * as z from "zod";
import type { Principal } from "../access/principal.ts";
import {
  documentSeenBy,
  documentsSeenBy,
  revisionSeenBy,
  revisionsSeenBy,
} from "../cards/masked-documents.ts";
import { deleteDocument, editDocument, moveTarget, restoreRevision } from "../cards/revise-target.ts";
import { getDocument, getRevision, listDocuments, listRevisions } from "../documents/documents.ts";
import { listCustomTargets } from "../documents/targets.ts";
import { getIssue, issueParams, scopeOf } from "../issues/find-issue.ts";
import { inThread } from "../issues/in-thread.ts";
import { type Feature, OK, okSchema } from "../platform/api.ts";

const DOCUMENT = "/issues/:issue/documents/:key";
const documentParams = issueParams.extend({ key: documentKey });
const revisionParams = documentParams.extend({ revisionId: uuid });

export const documentRoutes: Feature = (api, services) => {
  const { db } = services;
  const issueScope = async (principal: Principal, issue: string) =>
    scopeOf(await getIssue(db, principal, issue));
  const documentScope = async (principal: Principal, { issue, key }: z.output<typeof documentParams>) => ({
    ...(await issueScope(principal, issue)),
    key,
  });

  api.get(
    "/issues/:issue/documents",
    {
      schema: { summary: "List documents", params: issueParams, response: { 200: z.array(documentSchema) } },
    },
    async ({ principal, params }) =>
      documentsSeenBy(db, principal, await listDocuments(db, await issueScope(principal, params.issue))),
  );

  api.get(
    DOCUMENT,
    { schema: { summary: "Read a document", params: documentParams, response: { 200: documentSchema } } },
    async ({ principal, params }) =>
      documentSeenBy(db, principal, await getDocument(db, await documentScope(principal, params))),
  );

  api.put(
    DOCUMENT,
    {
      schema: {
        summary: "Create or revise a document",
        params: documentParams,
        body: putDocumentSchema,
        response: { 200: documentSchema, 201: documentSchema },
      },
    },
    async ({ principal, params, body }, reply) => {
      const document = await inThread(services, principal, params.issue, (thread) =>
        editDocument(thread, params.key, body),
      );
      return reply.code(document.latestRevisionNumber === 1 ? 201 : 200).send(document);
    },
  );

  api.delete(
    DOCUMENT,
    { schema: { summary: "Delete a document", params: documentParams, response: { 200: okSchema } } },
    async ({ principal, params }) => {
      await inThread(services, principal, params.issue, (thread) => deleteDocument(thread, params.key));
      return OK;
    },
  );

  api.get(
    `${DOCUMENT}/revisions`,
    {
      schema: {
        summary: "List revisions",
        params: documentParams,
        querystring: listRevisionsQuery,
        response: { 200: z.array(documentRevisionSchema) },
      },
    },
    async ({ principal, params, query }) =>
      revisionsSeenBy(db, principal, await listRevisions(db, await documentScope(principal, params), query)),
  );

  api.get(
    `${DOCUMENT}/revisions/:revisionId`,
    {
      schema: {
        summary: "Read a revision",
        params: revisionParams,
        response: { 200: documentRevisionSchema },
      },
    },
    async ({ principal, params }) =>
      revisionSeenBy(
        db,
        principal,
        await getRevision(db, await documentScope(principal, params), params.revisionId),
      ),
  );

  api.post(
    `${DOCUMENT}/revisions/:revisionId/restore`,
    {
      schema: {
        summary: "Restore a revision, as a new one",
        params: revisionParams,
        response: { 200: documentSchema },
      },
    },
    ({ principal, params }) =>
      inThread(services, principal, params.issue, (thread) =>
        restoreRevision(thread, params.key, params.revisionId),
      ),
  );

  api.get(
    "/issues/:issue/targets",
    {
      schema: {
        summary: "List custom targets",
        params: issueParams,
        response: { 200: z.array(customTargetSchema) },
      },
    },
    async ({ principal, params }) => listCustomTargets(db, await issueScope(principal, params.issue)),
  );

  api.put(
    "/issues/:issue/targets/:key",
    {
      schema: {
        summary: "Move a custom target to a revision",
        params: issueParams.extend({ key: customTargetKey }),
        body: moveTargetSchema,
        response: { 200: customTargetSchema },
      },
    },
    ({ principal, params, body }) =>
      inThread(services, principal, params.issue, (thread) =>
        moveTarget(thread, params.key, body.revisionId),
      ),
  );
};
