import { type ChangeRequest, type OpenQuestion, plainPrompt, REQUIREMENT_FIELDS } from "@askthread/shared";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { PromptText } from "../markdown/prompt-text.tsx";
import { useSession } from "../session/session.ts";
import { Gate } from "./gate.tsx";
import { RequirementsEditor, useRequirementsForm } from "./requirements-editor.tsx";
import { t } from "./strings.ts";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="mb-1 font-medium text-muted text-sm">{title}</h3>
      {children}
    </div>
  );
}

function Written({ value }: { value: string | string[] }) {
  if (value.length === 0) return <p className="text-muted">{t("notWritten")}</p>;
  if (!Array.isArray(value)) return <p className="whitespace-pre-wrap">{value}</p>;
  return (
    <ul className="list-disc pl-5">
      {value.map((entry) => (
        <li key={entry}>{entry}</li>
      ))}
    </ul>
  );
}

type QuestionProps = { requestId: string; question: OpenQuestion; mayAct: boolean };

function OpenQuestionRow({ requestId, question, mayAct }: QuestionProps) {
  const { id, prompt, interactionId } = question;
  const askAgain = useWrite((api) => api("POST /change-requests/:id/ask-again", { id: requestId }));
  const waive = useWrite((api) =>
    api("POST /change-requests/:id/waive", { id: requestId, body: { questionId: id } }),
  );
  return (
    <li className="flex flex-wrap items-center gap-x-2">
      <span className="min-w-0 flex-1 basis-40">
        <PromptText text={prompt} />
      </span>
      {mayAct && !interactionId && (
        <Button size="sm" busy={askAgain.isPending} onClick={() => askAgain.mutate()}>
          {t("answer")}
        </Button>
      )}
      {mayAct && (
        <Button
          data-answers
          size="sm"
          variant="ghost"
          aria-label={t("waiveQuestion", { prompt: plainPrompt(prompt) })}
          busy={waive.isPending}
          onClick={() => waive.mutate()}
        >
          {t("waive")}
        </Button>
      )}
      <ErrorNotice className="w-full" error={askAgain.error ?? waive.error} />
    </li>
  );
}

export function Requirements({ request }: { request: ChangeRequest }) {
  const { id, openQuestions, decisions } = request;
  const mayAct = useSession().canWrite && !request.closed;
  const [editing, setEditing] = useState(false);
  const form = useRequirementsForm(request, () => setEditing(false));
  // A draft opens the editor, which must then stay when the last edit is typed back.
  if (form.isChanged && !editing) setEditing(true);

  function discard() {
    form.discard();
    setEditing(false);
  }

  return (
    <section aria-label={t("requirements")} className="panel">
      <div className="flex h-12 items-center gap-2 border-b px-4">
        <h2 className="font-semibold">{t("requirements")}</h2>
        <span className="mr-auto text-muted text-sm">{t("version", { version: request.version })}</span>
        {mayAct && !editing && (
          <Button size="sm" icon={Pencil} onClick={() => setEditing(true)}>
            {t("edit")}
          </Button>
        )}
      </div>
      <div className="flex flex-col gap-4 p-4">
        {openQuestions.length > 0 && (
          <Part title={t("openQuestions")}>
            <ul className="flex flex-col gap-1">
              {openQuestions.map((question) => (
                <OpenQuestionRow key={question.id} requestId={id} question={question} mayAct={mayAct} />
              ))}
            </ul>
          </Part>
        )}
        {editing ? (
          <RequirementsEditor request={request} form={form} onDiscard={discard} />
        ) : (
          REQUIREMENT_FIELDS.map((field) => (
            <Part key={field} title={t(field)}>
              <Written value={request[field]} />
            </Part>
          ))
        )}
        {decisions.length > 0 && (
          <Part title={t("decisions")}>
            <dl className="text-sm">
              {decisions.map(({ questionId, prompt, answer }) => (
                <div key={questionId} className="mb-1.5 last:mb-0">
                  <dt className="text-muted">
                    <PromptText text={prompt} />
                  </dt>
                  <dd className="whitespace-pre-wrap">{answer ?? t("waived")}</dd>
                </div>
              ))}
            </dl>
          </Part>
        )}
      </div>
      <Gate request={request} editing={editing} />
    </section>
  );
}
