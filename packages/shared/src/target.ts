import * as z from "zod";
import { documentKey, href, label, requiredText, uuid } from "./fields.ts";

export const customTargetKey = requiredText(120);
export const customRevisionId = requiredText(255);

const display = {
  label: label.nullish(),
  href: href.nullish(),
  revisionNumber: z.int32().min(1).nullish(),
};

/** The exact thing that a card asks about. When it gets a newer revision, the card is stale. */
export const targetSchema = z.discriminatedUnion(
  "type",
  [
    z.strictObject({
      type: z.literal("issue_document"),
      key: documentKey,
      revisionId: uuid,
      issueId: uuid.nullish(),
      documentId: uuid.nullish(),
      ...display,
    }),
    z.strictObject({
      type: z.literal("custom"),
      key: customTargetKey,
      revisionId: customRevisionId.nullish(),
      ...display,
    }),
  ],
  { error: 'Send a target whose type is "issue_document" or "custom".' },
);
export type Target = z.output<typeof targetSchema>;

/** Where a target lives, whatever its revision. */
export type TargetAddress = { type: Target["type"]; issueId: string; key: string };

export const revisionSchema = z.object({ revisionId: z.string(), revisionNumber: z.int() });
export type Revision = z.output<typeof revisionSchema>;

type Bound = { issueId: string; payload: { target?: Target | null } };

export function targetAddressOf({ issueId, payload: { target } }: Bound): TargetAddress | null {
  if (!target) return null;
  const home = target.type === "issue_document" ? (target.issueId ?? issueId) : issueId;
  return { type: target.type, issueId: home, key: target.key };
}

export const formatTargetAddress = ({ type, issueId, key }: TargetAddress) => `${type}:${issueId}:${key}`;

/** The one staleness rule. `current` is null when the target doesn't exist, or no longer does. */
export const isStale = (target: Target, current: Pick<Revision, "revisionId"> | null): boolean =>
  (target.revisionId ?? null) !== (current?.revisionId ?? null);
