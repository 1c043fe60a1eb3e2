import type { ConnectLine } from "@askthread/shared";
import { Inbox, Play } from "lucide-react";
import { Link } from "wouter";
import { useApi } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Empty, Loaded } from "../components/loaded.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { useForm } from "../drafts/use-form.ts";
import { locale } from "../i18n/define-strings.ts";
import { useSession } from "../session/session.ts";
import { t } from "./strings.ts";

function Lines({ lines }: { lines: ConnectLine[] }) {
  if (lines.length === 0) {
    return (
      <p className="text-muted text-sm">
        {t("needsKey")}{" "}
        <Link href="/settings/agents" className="link">
          {t("manageAgents")}
        </Link>
      </p>
    );
  }
  return (
    <>
      <p className="text-muted text-sm">{t("connectHelp")}</p>
      {lines.map(({ client, line }) => (
        <div key={line} className="mt-2 grid items-center gap-x-3 gap-y-1 sm:grid-cols-[7rem_1fr]">
          <span className="font-medium text-sm">{client ?? t("fromShell")}</span>
          <CopyBox label={client ?? t("fromShell")} text={line} />
        </div>
      ))}
    </>
  );
}

function Connect() {
  const lines = useApi("GET /companies/:companyId/connect-lines");
  return (
    <section className="panel mx-1 p-4">
      <h2 className="font-semibold">{t("connect")}</h2>
      <Loaded query={lines}>{(data) => <Lines lines={data} />}</Loaded>
    </section>
  );
}

export default function AllClear() {
  const { isOwner, company } = useSession();
  const tryIt = useForm({
    name: `try-it:${company.id}`,
    blank: {},
    async send(api, { idempotencyKey }) {
      const ask = (key: string) =>
        api("POST /companies/:companyId/try-it", { body: { locale, idempotencyKey: key } });
      // A try whose reply was lost leaves its key behind, and its card may have been answered since.
      let card = await ask(idempotencyKey);
      while (card.status !== "pending") card = await ask(`after:${card.id}`);
    },
  });
  return (
    <>
      <Empty icon={Inbox} title={t("clear")} help={t("clearHelp")}>
        {isOwner && (
          <Button variant="primary" icon={Play} busy={tryIt.busy} onClick={tryIt.submit}>
            {t("tryIt")}
          </Button>
        )}
      </Empty>
      <ErrorNotice error={tryIt.error} className="mx-1 mb-3" />
      {isOwner && <Connect />}
    </>
  );
}
