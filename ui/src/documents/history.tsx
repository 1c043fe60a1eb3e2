import type { DocumentRevision, IssueDocument } from "@askthread/shared";
import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import { afterId, usePages } from "../api/hooks.ts";
import { ConfirmButton } from "../components/dialog.tsx";
import { MorePages } from "../components/loaded.tsx";
import { LoadedRows } from "../components/section.tsx";
import { TextDiff } from "../components/text-diff.tsx";
import { Time } from "../components/time.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { useNames, useSession } from "../session/session.ts";
import { t } from "./strings.ts";

type Props = { latest: IssueDocument };

function RevisionRow({
  latest,
  revision,
  before,
}: Props & { revision: DocumentRevision; before?: DocumentRevision }) {
  const { canWrite } = useSession();
  const nameOf = useNames();
  const isLatest = revision.id === latest.latestRevisionId;
  const [open, setOpen] = useState(isLatest);
  const number = revision.revisionNumber;
  return (
    <li>
      <div className="flex items-center gap-2 pr-3">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-w-0 flex-1 items-center gap-2 p-3 text-left -outline-offset-2"
          onClick={() => setOpen(!open)}
        >
          {open ? <ChevronDown className="text-muted" /> : <ChevronRight className="text-muted" />}
          <span className="min-w-0">
            <span className="mr-2 font-medium">{t("revision", { number })}</span>
            {revision.changeSummary}
            <span className="block text-muted text-xs">
              {nameOf(revision.createdByAgentId ?? revision.createdByUserId)} ·{" "}
              <Time at={revision.createdAt} />
            </span>
          </span>
        </button>
        {canWrite && !isLatest && (
          <ConfirmButton
            label={t("restore")}
            question={t("restoreQuestion", { number })}
            consequence={t("restoreConsequence")}
            onConfirm={(api) =>
              api("POST /issues/:issue/documents/:key/revisions/:revisionId/restore", {
                issue: latest.issueId,
                key: latest.key,
                revisionId: revision.id,
              })
            }
          />
        )}
      </div>
      {open && (
        <div className="border-t">
          {before ? (
            <TextDiff before={before.body} after={revision.body} />
          ) : (
            <Markdown text={revision.body} className="p-4" />
          )}
        </div>
      )}
    </li>
  );
}

/** A document's revisions, newest first, each against the one before it. */
export function History({ latest }: Props) {
  const pages = usePages("GET /issues/:issue/documents/:key/revisions", {
    issue: latest.issueId,
    key: latest.key,
    limit: 20,
    next: afterId,
    live: [{ scope: "issue", issueId: latest.issueId }],
  });
  return (
    <>
      <LoadedRows query={pages}>
        {(revision, index, all) => (
          <RevisionRow key={revision.id} latest={latest} revision={revision} before={all[index + 1]} />
        )}
      </LoadedRows>
      <MorePages pages={pages} />
    </>
  );
}
