import * as z from "zod";
import { isoTime, notBlank, queryInteger, uuid } from "../fields.ts";
import { CARD_LIMITS } from "../limits.ts";
import { keyed } from "./idempotency.ts";
import { credentialSchema, viaSchema } from "./means.ts";

export const commentSchema = z.object({
  id: uuid,
  companyId: uuid,
  issueId: uuid,
  body: z.string(),
  authorType: z.enum(["user", "agent", "system"]),
  authorAgentId: uuid.nullable(),
  authorUserId: uuid.nullable(),
  via: viaSchema.optional(),
  credential: credentialSchema.optional(),
  createdByRunId: z.string().nullable(),
  createdAt: isoTime,
  updatedAt: isoTime,
});
export type Comment = z.output<typeof commentSchema>;

export const commentBody = z.string().max(200_000).check(notBlank);

export const seenInteractionIds = z.array(uuid).max(CARD_LIMITS.pendingPerIssue).optional();

export const addCommentSchema = z.object({
  body: commentBody,
  keepPending: z
    .boolean()
    .optional()
    .describe("Leave open the cards that a person's comment would supersede."),
  interactionId: uuid
    .optional()
    .describe("The card that this asks about, or replies on. Such a comment supersedes no card."),
  seenInteractionIds: seenInteractionIds.describe(
    "The pending cards that the writer saw. The comment neither supersedes nor shows on any other.",
  ),
  reopen: z
    .boolean()
    .optional()
    .describe(
      "Whether a closed or blocked issue moves to `todo`. By default it does if a person writes, names no `interactionId`, and an agent has the issue.",
    ),
  ...keyed,
});
export type AddComment = z.input<typeof addCommentSchema>;

export const listCommentsQuery = z.object({
  after: uuid.optional().describe("The last comment of the page before."),
  afterCommentId: uuid.optional().describe("The same as `after`."),
  order: z.enum(["asc", "desc"]).default("desc"),
  limit: queryInteger(1, 500).default(500),
});
export type ListCommentsQuery = z.input<typeof listCommentsQuery>;
