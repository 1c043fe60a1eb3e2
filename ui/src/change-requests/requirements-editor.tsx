import { AskthreadError } from "@askthread/client";
import { type ChangeRequest, REQUIREMENT_FIELDS, type RequirementField } from "@askthread/shared";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { Field, Form, Textarea } from "../components/form.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { changedFields, clashes, type Edits, textOf } from "./edits.ts";
import { t } from "./strings.ts";

type Props = { request: ChangeRequest; edits: Edits; onEdits(edits: Edits | undefined): void };

function FieldEditor({ request, edits, onEdits, field }: Props & { field: RequirementField }) {
  const saved = textOf(request, field);
  const { text, base } = edits[field] ?? { text: saved, base: saved };
  const set = (edit: Edits[RequirementField]) =>
    onEdits({ ...edits, [field]: edit?.text === saved ? undefined : edit });
  return (
    <div className="flex flex-col gap-2">
      <Field label={t(field)} help={Array.isArray(request[field]) ? t("onePerLine") : undefined}>
        <Textarea className="min-h-14" value={text} onValue={(typed) => set({ text: typed, base })} />
      </Field>
      {clashes(edits, request, field) && (
        <Notice tone="warning">
          <p>{t("changedMeanwhile")}</p>
          <blockquote className="my-2 whitespace-pre-wrap rounded-md bg-surface p-2 text-ink">
            {saved || t("notWritten")}
          </blockquote>
          <div className="flex flex-wrap gap-2 text-ink">
            <Button size="sm" onClick={() => set({ text, base: saved })}>
              {t("keepMine")}
            </Button>
            <Button size="sm" onClick={() => set(undefined)}>
              {t("useTheirs")}
            </Button>
          </div>
        </Notice>
      )}
    </div>
  );
}

export function RequirementsEditor(props: Props) {
  const { request, edits, onEdits } = props;
  const save = useWrite((api) =>
    api("PATCH /change-requests/:id", {
      id: request.id,
      body: { version: request.version, ...changedFields(edits, request) },
    }),
  );
  const clashing = REQUIREMENT_FIELDS.some((field) => clashes(edits, request, field));
  const overtaken = save.error instanceof AskthreadError && save.error.status === 409 && !request.closed;

  return (
    <Form onSubmit={() => save.mutate(undefined, { onSuccess: () => onEdits(undefined) })}>
      <fieldset disabled={save.isPending} className="flex flex-col gap-4">
        {REQUIREMENT_FIELDS.map((field) => (
          <FieldEditor key={field} {...props} field={field} />
        ))}
      </fieldset>
      {request.confirmedByHuman && <Notice>{t("editUnconfirms")}</Notice>}
      {overtaken ? <Notice tone="warning">{t("savedMeanwhile")}</Notice> : <ErrorNotice error={save.error} />}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={() => onEdits(undefined)}>{t("discard")}</Button>
        <Button type="submit" variant="primary" disabled={clashing} busy={save.isPending}>
          {t("save")}
        </Button>
      </div>
    </Form>
  );
}
