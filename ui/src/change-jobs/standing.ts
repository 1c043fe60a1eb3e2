import type { ChangeJobDetail, ChangeJobStatus } from "@askthread/shared";
import type { Tone } from "../components/badge.tsx";
import { sentences } from "../i18n/define-strings.ts";
import { t } from "./strings.ts";

type Standing = { tone: Tone; title: string; help: string };

/** Where a job stands, for someone who uses neither Git nor a terminal. */
export function standingOf({ status, steps, stopReason, failure, publication }: ChangeJobDetail): Standing {
  if (publication) {
    const help = t(publication.pullRequestUrl ? "publishedHelp" : "publishedPatchHelp");
    return { tone: "success", title: t("published"), help };
  }
  if (failure)
    return { tone: "danger", title: t("failed"), help: sentences(t(failure.code), t("nothingChanged")) };
  if (status === "cancelled") {
    const help = t(stopReason === "request_changed" ? "request_changedHelp" : "nothingChanged");
    return { tone: "neutral", title: t(stopReason ?? "cancelled"), help };
  }
  if (stopReason) return { tone: "warning", title: t("stopping"), help: t("stoppingHelp") };
  if (status === "waiting_for_answer") return { tone: "warning", title: t("asking"), help: t("askingHelp") };
  if (status !== "running") return { tone: "neutral", title: t("queued"), help: t("queuedHelp") };
  if (steps.at(-1)?.step === "waiting_for_model") {
    return { tone: "warning", title: t("noModel"), help: t("noModelHelp") };
  }
  return { tone: "accent", title: t("running"), help: t("runningHelp") };
}

const BADGE_TONES = {
  waiting_for_answer: "warning",
  published: "success",
  failed: "danger",
  cancelled: "neutral",
} as const;

/** What a request's badge says in place of "Started", once its job needs a person or has ended. */
export function badgeOf(status: ChangeJobStatus | null): { tone: Tone; label: string } | undefined {
  if (!status || status === "queued_for_next_phase" || status === "running") return undefined;
  return { tone: BADGE_TONES[status], label: t(`badge_${status}`) };
}
