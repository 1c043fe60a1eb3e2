import { type Interaction, textValue } from "@askthread/shared";
import { diffWordsWithSpace } from "diff";
import { useDeferredValue, useMemo } from "react";
import { Button } from "../../components/button.tsx";
import { Scrollable } from "../../components/scrollable.tsx";
import { defineStrings } from "../../i18n/define-strings.ts";
import { CardActions } from "../card-actions.tsx";
import { CardFields } from "../card-fields.tsx";
import type { PendingProps, SettledProps } from "../kind-components.tsx";

const t = defineStrings("draft-review", {
  en: {
    changes: "Changes to the draft",
    restore: "Restore the draft",
  },
  ja: { changes: "下書きからの変更", restore: "下書きに戻す" },
});

/** Comparing costs the square of the changed words. Past this many, the text counts as rewritten. */
const MOST_CHANGED_WORDS = 1000;

type DraftReview = Interaction<"request_draft_review">;

function changesBetween(before: string, after: string) {
  const [from, to] = [before.replaceAll("\r\n", "\n"), after.replaceAll("\r\n", "\n")];
  return (
    diffWordsWithSpace(from, to, { maxEditLength: MOST_CHANGED_WORDS }) ?? [
      { value: from, removed: true, added: false },
      { value: to, removed: false, added: true },
    ]
  );
}

function Difference({ before, after }: { before: string; after: string }) {
  const changes = useMemo(() => changesBetween(before, after), [before, after]);
  return (
    <p className="whitespace-pre-wrap px-3 py-2">
      {changes.map(({ value, added, removed }, index) => {
        if (removed)
          return (
            <del key={index} className="bg-danger-soft text-danger">
              {value}
            </del>
          );
        return added ? (
          <ins key={index} className="bg-success-soft text-success">
            {value}
          </ins>
        ) : (
          value
        );
      })}
    </p>
  );
}

function Changes({ before, after, onRestore }: { before: string; after: string; onRestore?(): void }) {
  return (
    <section aria-label={t("changes")} className="overflow-hidden rounded-lg border">
      <div className="flex min-h-9 items-center justify-between gap-2 border-b bg-subtle pr-1 pl-3 font-medium text-sm">
        {t("changes")}
        {onRestore && (
          <Button variant="ghost" size="sm" onClick={onRestore}>
            {t("restore")}
          </Button>
        )}
      </div>
      <Scrollable className="max-h-80">
        <Difference before={before} after={after} />
      </Scrollable>
    </section>
  );
}

export function Pending({ card, answering }: PendingProps) {
  const { draft } = (card as DraftReview).payload;
  // Deferred, so that comparing a long text never holds up typing.
  const typed = useDeferredValue(textValue(answering.values.finalText) ?? "");
  const restore = () => answering.setValue("finalText", draft);
  return (
    <>
      <CardFields answering={answering} />
      {typed !== draft && (
        <Changes
          before={draft}
          after={typed}
          onRestore={answering.mayAnswer && !answering.hasApproved ? restore : undefined}
        />
      )}
      <CardActions card={card} answering={answering} />
    </>
  );
}

export function Settled({ card }: SettledProps) {
  const { payload, result } = card as DraftReview;
  const isEdited = result?.outcome === "accepted" && result.edited;
  return isEdited && <Changes before={payload.draft} after={result.finalText} />;
}
