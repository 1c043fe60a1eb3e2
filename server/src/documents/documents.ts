import {
  type Card,
  type DocumentRevision,
  documentSchema,
  type IssueDocument,
  quote,
  Refusal,
  targetAddressOf,
} from "@askthread/shared";
import { and, asc, desc, eq, lt } from "drizzle-orm";
import type { IssueScope } from "../issues/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { cursorPlace } from "../platform/database/paging.ts";
import { fieldsOf } from "../platform/fields.ts";
import { documents, documentRevisions as revisions } from "./tables.ts";

export type DocumentScope = IssueScope & { key: string };

const { title, format, body } = revisions;
const documentColumns = fieldsOf(documentSchema, { ...documents, title, format, body });
const { body: _body, ...summaryColumns } = documentColumns;

const atLatest = eq(revisions.id, documents.latestRevisionId);

export const documentsIn = ({ companyId, issueId, key }: IssueScope & { key?: string }) =>
  and(
    eq(documents.companyId, companyId),
    eq(documents.issueId, issueId),
    key ? eq(documents.key, key) : undefined,
  );

export const listDocumentSummaries = (db: Db, scope: IssueScope) =>
  db
    .select(summaryColumns)
    .from(documents)
    .innerJoin(revisions, atLatest)
    .where(documentsIn(scope))
    .orderBy(asc(documents.key));

export const listDocuments = (db: Db, scope: IssueScope & { key?: string }): Promise<IssueDocument[]> =>
  db
    .select(documentColumns)
    .from(documents)
    .innerJoin(revisions, atLatest)
    .where(documentsIn(scope))
    .orderBy(asc(documents.key));

export const findDocument = async (db: Db, scope: DocumentScope) => (await listDocuments(db, scope)).at(0);

export const noSuchDocument = (key: string) =>
  new Refusal("not_found", `This issue has no document ${quote(key)}. Use a key from its list of documents.`);

export async function getDocument(db: Db, scope: DocumentScope): Promise<IssueDocument> {
  const document = await findDocument(db, scope);
  if (!document) throw noSuchDocument(scope.key);
  return document;
}

/** The document as it was at one of its revisions. */
export async function findDocumentAt(
  db: Db,
  scope: DocumentScope,
  revisionId: string,
): Promise<IssueDocument | undefined> {
  const then = {
    latestRevisionId: revisions.id,
    latestRevisionNumber: revisions.revisionNumber,
    updatedAt: revisions.createdAt,
  };
  const [document] = await db
    .select({ ...documentColumns, ...then })
    .from(documents)
    .innerJoin(revisions, and(eq(revisions.documentId, documents.id), eq(revisions.id, revisionId)))
    .where(documentsIn(scope));
  return document;
}

/** Newest first. */
export async function listRevisions(
  db: Db,
  scope: DocumentScope,
  { limit, after }: { limit: number; after?: string },
): Promise<DocumentRevision[]> {
  const { id } = await getDocument(db, scope);
  const before =
    after && (await cursorPlace(db, revisions, revisions.revisionNumber, { ...scope, id: after }));
  return db
    .select()
    .from(revisions)
    .where(and(eq(revisions.documentId, id), before ? lt(revisions.revisionNumber, before) : undefined))
    .orderBy(desc(revisions.revisionNumber))
    .limit(limit);
}

export async function getRevision(
  db: Db,
  { companyId, issueId, key }: DocumentScope,
  id: string,
): Promise<DocumentRevision> {
  const [revision] = await db
    .select()
    .from(revisions)
    .where(
      and(
        eq(revisions.id, id),
        eq(revisions.companyId, companyId),
        eq(revisions.issueId, issueId),
        eq(revisions.key, key),
      ),
    );
  if (!revision) throw new Refusal("not_found", `Document ${quote(key)} has no revision ${id}.`);
  return revision;
}

/** The very revision that a card names, whatever has been saved since. Undefined unless its target is a document. */
export async function boundRevisionOf(db: Db, card: Card): Promise<DocumentRevision | undefined> {
  const { target } = card.payload;
  const address = targetAddressOf(card);
  if (!address || target?.type !== "issue_document") return undefined;
  return getRevision(db, { ...address, companyId: card.companyId }, target.revisionId);
}
