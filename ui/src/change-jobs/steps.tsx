import type { ChangeJobDetail, JobStep } from "@askthread/shared";
import clsx from "clsx";
import { Circle, CircleCheck, CirclePause, CircleX, LoaderCircle } from "lucide-react";
import { t } from "./strings.ts";

const ORDER = ["cloning", "setting_up", "checking_base", "writing", "testing", "publishing"] as const;

const MARKS = {
  stepDone: { icon: CircleCheck, look: "text-success" },
  stepFailed: { icon: CircleX, look: "text-danger" },
  stepActive: { icon: LoaderCircle, look: "text-accent-ink motion-safe:animate-spin" },
  stepHalted: { icon: CirclePause, look: "text-muted" },
};

const LAST_MARKS: Partial<Record<ChangeJobDetail["status"], keyof typeof MARKS>> = {
  running: "stepActive",
  published: "stepDone",
  failed: "stepFailed",
};

const placeOf = (step: JobStep) => ORDER.indexOf(step === "waiting_for_model" ? "writing" : step);

/** The six steps, and how far the job has come. A repair goes back to the fourth. */
export function Steps({ job }: { job: ChangeJobDetail }) {
  const last = job.steps.at(-1);
  if (!last) return null;
  const reached = placeOf(last.step);
  const isRepairing = ORDER[reached] === "writing" && job.attempts.length > 0;

  return (
    <ol aria-label={t("steps")} className="flex flex-col gap-1.5 text-sm">
      {ORDER.map((step, place) => {
        if (place > reached) {
          return (
            <li key={step} className="flex items-center gap-2 text-muted">
              <Circle className="text-line-strong" />
              {t(step)}
            </li>
          );
        }
        const isCurrent = place === reached;
        const mark = isCurrent ? (LAST_MARKS[job.status] ?? "stepHalted") : "stepDone";
        const { icon: Icon, look } = MARKS[mark];
        return (
          <li
            key={step}
            aria-current={isCurrent ? "step" : undefined}
            className={clsx("flex items-center gap-2", isCurrent && "font-medium")}
          >
            <Icon role="img" aria-label={t(mark)} className={look} />
            {t(isCurrent && isRepairing ? "repairing" : step)}
          </li>
        );
      })}
    </ol>
  );
}
