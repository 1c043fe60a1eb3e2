import { AskthreadError } from "@askthread/client";
import type { ChangeRequest, UnmetCondition } from "@askthread/shared";
import { Check, CircleCheck, Play } from "lucide-react";
import { useId } from "react";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { Time } from "../components/time.tsx";
import { sentences } from "../i18n/define-strings.ts";
import { useNames, useSession } from "../session/session.ts";
import { t } from "./strings.ts";
import { useUnreadChange } from "./use-unread-change.ts";

/** A refusal by the gate, in the reader's language. */
function Refused({ error }: { error: Error | null }) {
  const unmet = error instanceof AskthreadError && "unmet" in error.details ? error.details.unmet : null;
  if (!Array.isArray(unmet)) return <ErrorNotice error={error} />;
  return <Notice tone="warning">{sentences(...unmet.map(({ code }: UnmetCondition) => t(code)))}</Notice>;
}

/** Confirm and Start, each disabled with its reasons until the server would allow it. */
export function Gate({ request, editing }: { request: ChangeRequest; editing: boolean }) {
  const { id, version, decisionsTag, confirmation, status } = request;
  const { canWrite } = useSession();
  const nameOf = useNames();
  const reasonsId = useId();
  const write = useWrite(
    (api, step: "confirm" | "jobs"): Promise<unknown> =>
      step === "confirm"
        ? api("POST /change-requests/:id/confirm", { id, body: { version, decisionsTag } })
        : api("POST /change-requests/:id/jobs", {
            id,
            body: { version, idempotencyKey: `version ${version}` },
          }),
  );
  const { isUnread, markRead } = useUnreadChange(request);
  const mustReadAgain = isUnread && canWrite && status === "awaiting_confirmation";

  const obstacles = [
    ...(canWrite ? [] : [t("viewer")]),
    ...(editing ? [t("unsaved")] : []),
    ...(mustReadAgain ? [t("changedWhileOpen")] : []),
    ...request.unmet.filter(({ code }) => code !== "not_confirmed").map(({ code }) => t(code)),
  ];
  const reasons = confirmation || obstacles.length > 0 ? obstacles : [t("not_confirmed")];
  const step = (name: "confirm" | "jobs", allowed: boolean) => ({
    variant: allowed ? ("primary" as const) : ("secondary" as const),
    disabled: !allowed,
    "data-answers": true,
    "aria-describedby": allowed ? undefined : reasonsId,
    busy: write.isPending && write.variables === name,
    onClick: () => write.mutate(name),
  });

  return (
    <div className="flex flex-col gap-3 rounded-b-xl border-t bg-subtle p-4">
      <div className="flex flex-wrap gap-2">
        <Button icon={Check} {...step("confirm", obstacles.length === 0 && !confirmation)}>
          {t("confirm")}
        </Button>
        <Button icon={Play} {...step("jobs", obstacles.length === 0 && status === "confirmed")}>
          {t("start")}
        </Button>
      </div>
      <ul id={reasonsId} className="text-muted text-sm">
        {confirmation && (
          <li className="flex items-center gap-1.5 text-success">
            <CircleCheck />
            <span>
              {t("confirmedBy", { name: nameOf(confirmation.userId) })} ·{" "}
              <Time at={confirmation.confirmedAt} />
            </span>
          </li>
        )}
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      {mustReadAgain && (
        <Button className="self-start" onClick={markRead}>
          {t("readAgain", { version })}
        </Button>
      )}
      <Refused error={write.error} />
    </div>
  );
}
