import type { IssueDocument } from "@askthread/shared";
import { useEffect, useState } from "react";
import { useApi } from "../api/hooks.ts";
import { useDraft } from "../drafts/use-draft.ts";
import { useForm } from "../drafts/use-form.ts";
import type { DocumentAddress } from "./use-document.ts";

/** The edit of a document, or its first revision where `latest` is `null`. */
export function useDocumentForm(address: DocumentAddress, latest: IssueDocument | null, onDone: () => void) {
  const place = `${address.issue}:${address.key}`;
  const [lastSeen, setLastSeen] = useState(latest);
  if (latest && latest !== lastSeen) setLastSeen(latest);

  // A draft has only the changed fields. If the document is deleted, the rest is in this revision, which outlives it.
  const [note, noteId] = useDraft<string>(`edited-revision:${place}`);
  // One that another tab notes later is of a document that this tab has yet to read, not of a deleted one.
  const [noteAtOpening] = useState(note);
  const notedId = note && noteAtOpening;
  const revisionId = (latest ?? lastSeen)?.latestRevisionId ?? notedId;
  const noted = useApi("GET /issues/:issue/documents/:key/revisions/:revisionId", {
    ...address,
    revisionId: notedId ?? "-",
    immutable: true,
    enabled: !lastSeen && notedId !== undefined,
  });
  const stored = latest ?? lastSeen ?? (notedId ? noted.data : undefined);
  const isDeleted = !latest && revisionId !== undefined;

  const saved = { title: stored?.title ?? "", body: stored?.body ?? "", changeSummary: "" };
  const form = useForm({
    name: `document:${place}`,
    saved,
    // A deletion doesn't move it, so that a save which meets one is not repeated unasked.
    version: revisionId,
    remarks: ["changeSummary"],
    isGone: isDeleted,
    send: (api, { values }) =>
      api("PUT /issues/:issue/documents/:key", {
        ...address,
        body: { ...values, baseRevisionId: latest?.latestRevisionId },
      }),
    onDone,
  });

  // Only when this tab's own facts change, or two tabs at different revisions would keep correcting each other.
  useEffect(() => {
    noteId(form.isChanged ? revisionId : undefined);
  }, [form.isChanged, revisionId]);

  const isLoading = isDeleted && !stored;
  const differs = form.values.title !== saved.title || form.values.body !== saved.body;
  const canSave = form.conflictCount === 0 && (differs || isDeleted);
  return { form, isDeleted, canSave, ready: { ...noted, data: isLoading ? undefined : true } };
}

export type DocumentForm = ReturnType<typeof useDocumentForm>["form"];
