import { hasCode } from "../api/failures.ts";
import { Button } from "../components/button.tsx";
import { Form, Input, Textarea } from "../components/form.tsx";
import { Notice } from "../components/notice.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { t } from "./strings.ts";
import type { DocumentForm } from "./use-document-form.ts";

type Props = { form: DocumentForm; isNew: boolean; isDeleted: boolean; canSave: boolean; onDiscard(): void };

export function Editor({ form, isNew, isDeleted, canSave, onDiscard }: Props) {
  const metDeletion = isDeleted && hasCode(form.error, "conflict");
  function discard() {
    form.discard();
    onDiscard();
  }
  return (
    <Form onSubmit={form.submit}>
      {isDeleted && <Notice tone="warning">{t("deleted")}</Notice>}
      <DraftField form={form} name="title" label={t("title")}>
        <Input />
      </DraftField>
      <DraftField form={form} name="body" label={t("body")} help={t("bodyHelp")} mayKeepBoth>
        <Textarea className="min-h-64 font-mono text-sm" />
      </DraftField>
      {!isNew && (
        <DraftField form={form} name="changeSummary" label={t("changeSummary")}>
          <Input />
        </DraftField>
      )}
      <DraftNotices form={metDeletion ? { ...form, error: null } : form} />
      <div className="flex flex-wrap justify-end gap-2">
        {form.isChanged && (
          <Button disabled={form.busy} onClick={discard}>
            {t("discard")}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!canSave && !form.busy} busy={form.busy}>
          {t(isDeleted ? "saveAgain" : "save")}
        </Button>
      </div>
    </Form>
  );
}
