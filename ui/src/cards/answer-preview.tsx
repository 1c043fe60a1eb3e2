import { answerLines, type FormAction, withPlainLabels } from "@askthread/shared";
import type { ReactNode } from "react";
import { Kbd } from "../components/badge.tsx";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { Scrollable } from "../components/scrollable.tsx";
import { locale } from "../i18n/define-strings.ts";
import { useDoubtsEnter } from "../keyboard/guard.ts";
import { SKIP } from "./shell-fields.ts";
import { t } from "./strings.ts";
import type { Answering } from "./use-answering.ts";

type Props = { id: string; answering: Answering; action: FormAction; isArmed: boolean };

/** What the keyboard is about to send. It stays on the screen however tall its card is. */
export function AnswerPreview({ id, answering, action, isArmed }: Props): ReactNode {
  const { form, spelt, note } = answering;
  const takesEnter = !useDoubtsEnter() && isArmed;
  const sent = answerLines({ ...form, actions: [...form.actions, SKIP] }, action.action, spelt, locale);
  const lines = withPlainLabels(form, sent);
  if (note) lines.push({ label: t("note"), text: note });
  return (
    <div
      id={id}
      data-preview
      className="sticky pointer-coarse:static bottom-16 z-10 rounded-lg border border-accent/40 bg-surface px-3 py-2 text-sm shadow-card md:bottom-2"
    >
      <p className="flex items-baseline gap-2">
        <span className="min-w-0 flex-1">
          <span className="text-muted">{t("willSend")}</span> <b className="font-semibold">{action.label}</b>
        </span>
        <span className="key-hint text-muted">
          <Kbd>{takesEnter ? "↵" : SUBMIT_KEYS}</Kbd>
        </span>
      </p>
      {lines.length > 0 && (
        <Scrollable className={isArmed ? "max-h-[40dvh]" : "max-h-24"}>
          {lines.map(({ label, text }, index) => (
            <p key={index} className="whitespace-pre-wrap">
              <span className="text-muted">{t("lineLabel", { label })}</span>
              {text}
            </p>
          ))}
        </Scrollable>
      )}
    </div>
  );
}
