import { type ChangeRequest, REQUIREMENT_FIELDS, type RequirementField } from "@askthread/shared";
import { Button } from "../components/button.tsx";
import { Form, Textarea } from "../components/form.tsx";
import { Notice } from "../components/notice.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { type FormState, useForm } from "../drafts/use-form.ts";
import { t } from "./strings.ts";

/** A list is edited as text, with an entry on each line. */
type Texts = Record<RequirementField, string>;

export function useRequirementsForm(request: ChangeRequest, onDone: () => void): FormState<Texts> {
  const { id, version } = request;
  const texts = REQUIREMENT_FIELDS.map((field) => [field, [request[field]].flat().join("\n")]);
  return useForm({
    name: `requirements:${id}`,
    saved: Object.fromEntries(texts) as Texts,
    version,
    send(api, { changed }) {
      const fields = REQUIREMENT_FIELDS.map((field) => [
        field,
        Array.isArray(request[field]) ? changed[field]?.split("\n") : changed[field],
      ]);
      return api("PATCH /change-requests/:id", { id, body: { version, ...Object.fromEntries(fields) } });
    },
    onDone,
  });
}

type Props = { request: ChangeRequest; form: FormState<Texts>; onDiscard(): void };

export function RequirementsEditor({ request, form, onDiscard }: Props) {
  return (
    <Form onSubmit={form.submit}>
      {REQUIREMENT_FIELDS.map((field) => (
        <DraftField
          key={field}
          form={form}
          name={field}
          label={t(field)}
          help={Array.isArray(request[field]) ? t("onePerLine") : undefined}
          mayKeepBoth
        >
          <Textarea className="min-h-14" />
        </DraftField>
      ))}
      {request.confirmedByHuman && <Notice>{t("editUnconfirms")}</Notice>}
      <DraftNotices form={form} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button disabled={form.busy} onClick={onDiscard}>
          {t("discard")}
        </Button>
        <Button type="submit" variant="primary" disabled={form.conflictCount > 0} busy={form.busy}>
          {t("save")}
        </Button>
      </div>
    </Form>
  );
}
