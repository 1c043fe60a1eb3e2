import { Button } from "../components/button.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { t } from "./strings.ts";
import type { FormState } from "./use-form.ts";

type Props = {
  form: Omit<FormState, "set">;
  /** For a form whose old edits could pass for what is saved, or for a fresh start. */
  saysRestored?: boolean;
};

/** What a form has to say about its last send and its draft. */
export function DraftNotices({ form, saysRestored }: Props) {
  const { saved, isChanged, conflictCount } = form;
  return (
    <>
      {(form.mayBeSaved || (saysRestored && form.wasRestored && isChanged)) && (
        <Notice
          action={
            <Button size="sm" disabled={form.busy} onClick={form.discard}>
              {t(form.mayBeSaved ? "discardDraft" : "discard")}
            </Button>
          }
        >
          {t(form.mayBeSaved ? "mayBeSaved" : "restored")}
        </Notice>
      )}
      {!form.isStored && <Notice tone="warning">{t("notStored")}</Notice>}
      {isChanged && (saved === "partly" || saved === "earlier") && (
        <Notice tone="warning">{t(saved === "partly" && form.makesNew ? "partlyNew" : saved)}</Notice>
      )}
      {conflictCount > 0 && <Notice tone="warning">{t("conflicts", { count: conflictCount })}</Notice>}
      {form.faultsAreBesideFields ? (
        <Notice tone="danger">{t(form.faultyFields.length > 0 ? "seeFields" : "notSaved")}</Notice>
      ) : (
        <ErrorNotice error={form.error} />
      )}
    </>
  );
}
