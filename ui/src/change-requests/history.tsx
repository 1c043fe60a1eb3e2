import { type ChangeRequest, type ChangeRequestEvent, plainPrompt } from "@askthread/shared";
import clsx from "clsx";
import { Time } from "../components/time.tsx";
import { locale, sentences } from "../i18n/define-strings.ts";
import { useNames } from "../session/session.ts";
import { t } from "./strings.ts";

const list = new Intl.ListFormat(locale, { style: "narrow" });

function inWords(event: ChangeRequestEvent, name: string): { what: string; more?: string } | undefined {
  switch (event.action) {
    case "change_request.created":
      return { what: t("created", { name }) };
    case "change_request.edited": {
      const { version, fields } = event.details;
      return { what: t("edited", { name, version }), more: list.format(fields.map((field) => t(field))) };
    }
    case "change_request.question_waived":
      return { what: t("question_waived", { name }), more: plainPrompt(event.details.prompt) };
    case "change_request.confirmed":
      return { what: t("confirmedVersion", { name, version: event.details.version }) };
    case "change_request.job_queued":
      return { what: t("job_queued", { name, version: event.details.version }) };
    case "change_request.refused": {
      const { attempt, unmet } = event.details;
      return {
        what: t(`refused_${attempt}`, { name }),
        more: sentences(...unmet.map(({ code }) => t(code))),
      };
    }
  }
}

function Entry({ entry }: { entry: ChangeRequest["auditTrail"][number] }) {
  const words = inWords(entry, useNames()(entry.actorId));
  if (!words) return null;
  return (
    <li className="flex gap-3">
      <div className="min-w-0 flex-1">
        <p className={clsx(entry.action === "change_request.refused" && "text-warning")}>{words.what}</p>
        {words.more && <p className="text-muted">{words.more}</p>}
      </div>
      <Time at={entry.createdAt} className="shrink-0 text-muted" />
    </li>
  );
}

export function History({ auditTrail }: Pick<ChangeRequest, "auditTrail">) {
  return (
    <section aria-label={t("history")} className="px-4">
      <h2 className="mb-2 font-semibold">{t("history")}</h2>
      <ol className="flex flex-col gap-2 text-sm">
        {auditTrail.toReversed().map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
}
