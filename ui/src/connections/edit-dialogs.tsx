import type { Connection, Service } from "@askthread/shared";
import { Input } from "../components/form.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { FormDialog } from "../drafts/form-dialog.tsx";
import { useForm } from "../drafts/use-form.ts";
import { t } from "./strings.ts";

export function EditServiceDialog({ service, onClose }: { service: Service; onClose(): void }) {
  const { id, slug, name, auth } = service;
  const form = useForm({
    name: `edit-service:${id}`,
    saved: { name, clientSecret: "" },
    secrets: ["clientSecret"],
    send: (api, { changed }) => api("PATCH /companies/:companyId/services/:slug", { slug, body: changed }),
    onDone: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t("editTitle", { name })}
      help={t("editServiceHelp")}
      submitLabel={t("save")}
      onClose={onClose}
    >
      <DraftField form={form} name="name" label={t("name")}>
        <Input required />
      </DraftField>
      {auth.type === "oauth2" && (
        <DraftField
          form={form}
          name="clientSecret"
          label={t("newClientSecret")}
          help={t("newClientSecretHelp")}
        >
          <Input type="password" autoComplete="off" />
        </DraftField>
      )}
    </FormDialog>
  );
}

export function RenameConnectionDialog({ connection, onClose }: { connection: Connection; onClose(): void }) {
  const { id, name } = connection;
  const form = useForm({
    name: `rename-connection:${id}`,
    saved: { name },
    send: (api, { values }) => api("PATCH /companies/:companyId/connections/:id", { id, body: values }),
    onDone: onClose,
  });
  return (
    <FormDialog form={form} title={t("renameTitle", { name })} submitLabel={t("save")} onClose={onClose}>
      <DraftField form={form} name="name" label={t("connectionName")} help={t("connectionNameHelp")}>
        <Input required />
      </DraftField>
    </FormDialog>
  );
}
