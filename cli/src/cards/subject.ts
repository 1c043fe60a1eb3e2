import type { Client } from "@askthread/client";
import { maskSecrets } from "@askthread/secrets";
import { type AnyInteraction, masksIn } from "@askthread/shared";

/** What a card is bound to: in a line, and a document's text, which is `masked` if it holds a secret. */
export type Subject = { line: string; text?: string; masked?: boolean };

export function targetLine({ payload: { target } }: AnyInteraction): string | undefined {
  if (!target) return undefined;
  // A document's revision id means nothing to a reader. A custom one is a commit or a build.
  const revision = target.type === "custom" ? target.revisionId : target.revisionNumber;
  const about = `About ${target.label ?? target.key}${revision ? `, revision ${revision}` : ""}`;
  return target.href ? `${about} · ${target.href}` : about;
}

/** A document is read at the revision that the card names, which the latest may no longer be. */
export async function loadSubject(client: Client, card: AnyInteraction): Promise<Subject | undefined> {
  const { target } = card.payload;
  if (!target) return undefined;
  if (target.type === "custom") return { line: targetLine(card) ?? "" };
  const issueId = target.issueId ?? card.issueId;
  const [revision, home] = await Promise.all([
    client.documents.revision(issueId, target.key, target.revisionId).catch((error) => {
      // A settled card outlives its document.
      if (card.status === "pending" || error.code !== "not_found") throw error;
    }),
    issueId === card.issueId ? undefined : client.issues.get(issueId),
  ]);
  const name = `${target.label ?? target.key}${home ? ` of ${home.identifier}` : ""}`;
  const about = `About ${name}, ${revision ? `revision ${revision.revisionNumber}` : "which has been deleted"}`;
  const text = maskSecrets(revision?.body);
  // The server may have masked it already.
  const masked = masksIn(`${maskSecrets(revision?.title)} ${text}`).length > 0;
  return { line: target.href ? `${about} · ${target.href}` : about, text, masked };
}
