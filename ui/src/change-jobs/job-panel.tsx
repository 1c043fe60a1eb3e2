import { type ChangeJob, type ChangeJobDetail, hasEnded } from "@askthread/shared";
import { Download, GitPullRequestDraft, RotateCcw } from "lucide-react";
import { useEffect, useRef } from "react";
import { useApi, useWrite } from "../api/hooks.ts";
import { KeptCard, useCardsWithFocused } from "../cards/kept-card.tsx";
import { Badge } from "../components/badge.tsx";
import { Button, buttonClass } from "../components/button.tsx";
import { ConfirmButton } from "../components/dialog.tsx";
import { DownloadNotice, useDownload } from "../components/download.tsx";
import { Loaded } from "../components/loaded.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { useSession } from "../session/session.ts";
import { Attempt } from "./attempt.tsx";
import { Fold, Output } from "./fold.tsx";
import { standingOf } from "./standing.ts";
import { Steps } from "./steps.tsx";
import { t } from "./strings.ts";

/** A request's jobs: the latest in full, and the earlier ones folded away. */
export function JobPanel({ jobs, issueId }: { jobs: ChangeJob[]; issueId: string }) {
  const [latest, ...earlier] = jobs.toReversed();
  const panel = useRef<HTMLElement>(null);
  const countAtFirst = useRef(jobs.length);
  // The Start button is further down the page, where a new job would go unseen.
  useEffect(() => {
    if (jobs.length > countAtFirst.current) panel.current?.scrollIntoView({ block: "start" });
  }, [jobs.length]);
  if (!latest) return null;
  return (
    <section ref={panel} aria-label={t("title")} className="panel flex min-w-0 flex-col gap-3 p-4">
      <div className="flex items-center gap-2">
        <h2 className="font-semibold">{t("title")}</h2>
        <Badge>{t("version", { version: latest.version })}</Badge>
      </div>
      <LiveJob key={latest.id} id={latest.id} issueId={issueId} />
      {earlier.map(({ id, version }) => (
        <Fold key={id} title={t("earlier", { version })}>
          <LiveJob id={id} issueId={issueId} />
        </Fold>
      ))}
    </section>
  );
}

function LiveJob({ id, issueId }: { id: string; issueId: string }) {
  const job = useApi("GET /change-jobs/:jobId", { jobId: id, live: [{ issueId }] });
  return <Loaded query={job}>{(detail) => <Job job={detail} />}</Loaded>;
}

function Job({ job }: { job: ChangeJobDetail }) {
  const { tone, title, help } = standingOf(job);
  const questions = useCardsWithFocused(job.questions);
  return (
    <>
      <Notice tone={tone}>
        <p className="font-semibold">{title}</p>
        <p>{help}</p>
      </Notice>
      <Actions job={job} />
      {questions.map(({ entry, departed }) => (
        <KeptCard key={entry.id} card={entry} departed={departed} />
      ))}
      <Steps job={job} />
      {job.failure?.detail && (
        <Fold title={t("details")}>
          <Output label={t("details")}>{job.failure.detail}</Output>
        </Fold>
      )}
      {job.attempts.map((attempt) => (
        <Attempt key={attempt.id} jobId={job.id} attempt={attempt} />
      ))}
    </>
  );
}

function Actions({ job }: { job: ChangeJobDetail }) {
  const { canWrite } = useSession();
  const jobId = job.id;
  const retry = useWrite((api) =>
    // The key names the ending on the screen, so a repeat never retries a later one.
    api("POST /change-jobs/:jobId/retry", { jobId, body: { idempotencyKey: job.updatedAt } }),
  );
  const download = useDownload();
  const { publication } = job;
  const canCancel = !hasEnded(job) && !job.stopReason;
  return (
    <div className="flex flex-wrap items-center gap-2 empty:hidden">
      {publication?.pullRequestUrl && (
        <a
          href={publication.pullRequestUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "primary" })}
        >
          <GitPullRequestDraft />
          {t("openPull")}
        </a>
      )}
      {publication && (
        <Button
          variant={publication.pullRequestUrl ? "secondary" : "primary"}
          icon={Download}
          busy={download.busy}
          onClick={() => download.start("GET /change-jobs/:jobId/patch", { jobId })}
        >
          {t("download")}
        </Button>
      )}
      <DownloadNotice outcome={download.outcome} className="order-last w-full" />
      {publication?.branch && (
        <p className="text-muted text-sm">
          {t("branch")} <code className="select-all text-ink text-xs">{publication.branch}</code>
        </p>
      )}
      {canWrite && job.canRetry && (
        <Button variant="primary" icon={RotateCcw} busy={retry.isPending} onClick={() => retry.mutate()}>
          {t("retry")}
        </Button>
      )}
      {canWrite && canCancel && (
        <ConfirmButton
          label={t("cancel")}
          question={t("cancelQuestion")}
          consequence={t("cancelConsequence")}
          onConfirm={(api) => api("POST /change-jobs/:jobId/cancel", { jobId })}
        />
      )}
      <ErrorNotice error={retry.error} className="basis-full" />
    </div>
  );
}
