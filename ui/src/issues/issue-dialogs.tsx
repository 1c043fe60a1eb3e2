import type { Issue } from "@askthread/shared";
import { useState } from "react";
import { useLocation } from "wouter";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons, FormDialog } from "../components/dialog.tsx";
import { Field, Form, Input, Textarea } from "../components/form.tsx";
import { useDraft } from "../drafts/use-draft.ts";
import { useSession } from "../session/session.ts";
import { type Assignee, AssigneeSelect } from "./assignee-select.tsx";
import { t } from "./strings.ts";

type Words = Partial<Pick<Issue, "title" | "description">>;

function WordFields({ words, onChange }: { words: Words; onChange(change: Words): void }) {
  return (
    <>
      <Field label={t("title")}>
        <Input required maxLength={1000} value={words.title ?? ""} onValue={(title) => onChange({ title })} />
      </Field>
      <Field label={t("description")}>
        <Textarea
          className="min-h-28"
          value={words.description ?? ""}
          onValue={(description) => onChange({ description })}
        />
      </Field>
    </>
  );
}

export function NewIssueDialog({ parentId, onClose }: { parentId?: string; onClose(): void }) {
  const { company } = useSession();
  const [, navigate] = useLocation();
  const [draft = {}, setDraft] = useDraft<Words & Partial<Assignee>>(`new-issue:${parentId ?? company.id}`);
  const change = (fields: typeof draft) => setDraft({ ...draft, ...fields });
  const create = useWrite(async (api) => {
    const issue = await api("POST /companies/:companyId/issues", { body: { title: "", ...draft, parentId } });
    setDraft(undefined);
    if (parentId) onClose();
    else navigate(`/issues/${issue.identifier}`);
  });
  return (
    <FormDialog
      title={t(parentId ? "addChild" : "newIssue")}
      onClose={onClose}
      write={create}
      submitLabel={t("create")}
    >
      <WordFields words={draft} onChange={change} />
      <Field label={t("assignee")}>
        <AssigneeSelect value={draft} onValue={change} />
      </Field>
    </FormDialog>
  );
}

export function EditIssueDialog({ issue, onClose }: { issue: Issue; onClose(): void }) {
  // Only what was edited is sent, so that someone else's change to the other field stands.
  const [edited = {}, setEdited] = useDraft<Words>(`edit-issue:${issue.id}`);
  const save = useWrite(async (api) => {
    await api("PATCH /issues/:issue", { issue: issue.id, body: edited });
    setEdited(undefined);
    onClose();
  });
  return (
    <FormDialog title={t("editIssue")} onClose={onClose} write={save} submitLabel={t("save")}>
      <WordFields
        words={{ ...issue, ...edited }}
        onChange={(change) => setEdited({ ...edited, ...change })}
      />
    </FormDialog>
  );
}

export function NewDocumentDialog({ issue, onClose }: { issue: Issue; onClose(): void }) {
  const [, navigate] = useLocation();
  const [key, setKey] = useState("");
  return (
    <Dialog title={t("addDocument")} onClose={onClose}>
      <Form onSubmit={() => navigate(`/issues/${issue.identifier}/documents/${key.toLowerCase()}`)}>
        <Field label={t("documentKey")} help={t("documentKeyHelp")}>
          <Input required pattern="[A-Za-z0-9][\w\-]{0,63}" value={key} onValue={setKey} />
        </Field>
        <DialogButtons>
          <Button type="submit" variant="primary">
            {t("write")}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
