import type { Issue } from "@askthread/shared";
import { useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { Field, Form, Input, Textarea } from "../components/form.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { FormDialog } from "../drafts/form-dialog.tsx";
import { type FormState, useForm } from "../drafts/use-form.ts";
import { useSession } from "../session/session.ts";
import { type Assignee, AssigneeSelect } from "./assignee-select.tsx";
import { t } from "./strings.ts";

type Words = { title: string; description: string };

function WordFields({ form }: { form: FormState<Words> }) {
  return (
    <>
      <DraftField form={form} name="title" label={t("title")}>
        <Input required />
      </DraftField>
      <DraftField form={form} name="description" label={t("description")} mayKeepBoth>
        <Textarea className="min-h-28" />
      </DraftField>
    </>
  );
}

const NOBODY: Assignee = { assigneeAgentId: null, assigneeUserId: null };

export function NewIssueDialog({ parentId, onClose }: { parentId?: string; onClose(): void }) {
  const { company } = useSession();
  const [, navigate] = useLocation();
  const form = useForm({
    name: `new-issue:${parentId ?? company.id}`,
    blank: { title: "", description: "", ...NOBODY },
    send: (api, { values, changed, idempotencyKey }) =>
      api("POST /companies/:companyId/issues", {
        body: { ...changed, title: values.title, parentId, idempotencyKey },
      }),
    onDone(issue) {
      onClose();
      if (issue && !parentId) navigate(`/issues/${issue.identifier}`);
    },
  });
  return (
    <FormDialog
      title={t(parentId ? "addChild" : "newIssue")}
      onClose={onClose}
      form={form}
      submitLabel={t("create")}
    >
      <WordFields form={form} />
      <Field label={t("assignee")}>
        <AssigneeSelect value={form.values} onValue={form.set} />
      </Field>
    </FormDialog>
  );
}

export function EditIssueDialog({ issue, onClose }: { issue: Issue; onClose(): void }) {
  const form = useForm({
    name: `edit-issue:${issue.id}`,
    saved: { title: issue.title, description: issue.description ?? "" },
    send: (api, { changed }) => api("PATCH /issues/:issue", { issue: issue.id, body: changed }),
    onDone: onClose,
  });
  return (
    <FormDialog title={t("editIssue")} onClose={onClose} form={form} submitLabel={t("save")}>
      <WordFields form={form} />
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
