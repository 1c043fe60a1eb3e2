import type { AnyInteraction, Target } from "@askthread/shared";
import { FileText, GitCommitHorizontal } from "lucide-react";
import { useState } from "react";
import { Loaded } from "../components/loaded.tsx";
import { OutLink } from "../components/out-link.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { Segmented } from "../components/segmented.tsx";
import { TextDiff } from "../components/text-diff.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { t } from "./strings.ts";
import { useLineage } from "./use-lineage.ts";
import { useRevision } from "./use-revision.ts";

type Props = { card: AnyInteraction; target: Target; decidedId?: string };

const BAR = "flex min-h-9 flex-wrap items-center gap-x-2 gap-y-1 bg-subtle py-1 pl-3 text-sm";

// The name and number come from the stored revision: what the asker wrote in the target proves nothing.
function BoundDocument({ card, target, decidedId }: Props) {
  const revision = useRevision(card, target.revisionId);
  const { data: decided } = useRevision(card, decidedId);
  const [view, setView] = useState<"changes" | "whole">("changes");
  return (
    <Loaded query={revision}>
      {({ title, key, body, revisionNumber }) => (
        <div className="overflow-hidden rounded-lg border">
          <div className={`${BAR} border-b pr-1`}>
            <FileText className="text-muted" />
            <span className="mr-auto py-1 font-medium">{title || key}</span>
            {decided ? (
              <Segmented
                label={t("view")}
                value={view}
                onValue={setView}
                options={[
                  { value: "changes", label: t("changes", { number: decided.revisionNumber }) },
                  { value: "whole", label: t("revision", { number: revisionNumber }) },
                ]}
              />
            ) : (
              <span className="pr-2 text-muted">{t("revision", { number: revisionNumber })}</span>
            )}
          </div>
          <Scrollable className="max-h-96">
            {decided && view === "changes" ? (
              <TextDiff before={decided.body} after={body} />
            ) : (
              <Markdown text={body} className="px-4 py-3" />
            )}
          </Scrollable>
        </div>
      )}
    </Loaded>
  );
}

function BoundCustomTarget({ target, decidedId }: Props) {
  const name = target.label ?? target.key;
  return (
    <div className={`${BAR} rounded-lg border pr-3`}>
      <GitCommitHorizontal className="text-muted" />
      {target.href ? (
        <span className="min-w-0">
          <OutLink href={target.href}>
            <span className="font-medium">{name}</span>
          </OutLink>
        </span>
      ) : (
        <span className="font-medium">{name}</span>
      )}
      <code className="mr-auto text-xs">{target.revisionId}</code>
      {decidedId && <span className="text-muted">{t("lastDecided", { revision: decidedId })}</span>}
    </div>
  );
}

/** The exact revision that a card asks about, and what changed since the last one that I decided on. */
export default function BoundTarget({ card, target }: Props) {
  const last = useLineage(card).data?.lastDecidedRevisionId;
  const decidedId = last && last !== target.revisionId ? last : undefined;
  const Bound = target.type === "issue_document" ? BoundDocument : BoundCustomTarget;
  return <Bound card={card} target={target} decidedId={decidedId} />;
}
