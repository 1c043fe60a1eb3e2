import { AskthreadError } from "@askthread/client";
import { TERMINAL_KEY_HOURS, type TerminalRequest } from "@askthread/shared";
import { CircleCheck, CircleX, SquareTerminal } from "lucide-react";
import { Fragment } from "react";
import { Link, useParams } from "wouter";
import { useApi, useWrite } from "../api/hooks.ts";
import { Button, buttonClass } from "../components/button.tsx";
import { Empty, Loaded } from "../components/loaded.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { Page } from "../components/page.tsx";
import { formatTime } from "../components/time.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { useSession } from "./session.ts";

const t = defineStrings("terminal", {
  en: {
    title: "Confirm a terminal",
    question: "Let this terminal answer as {{name}}?",
    grants:
      "It can then read, comment and answer cards in your name, until the command exits, and for {{hours}} hours at most.",
    warning:
      "Confirm only a command that you started yourself, just now, and whose screen shows this code. Never confirm a link that an agent or anyone else gave you: they could then approve their own requests as you.",
    code: "Code",
    command: "Command",
    machine: "Machine",
    address: "From",
    createdAt: "Asked",
    unchecked: "The terminal gives its command and machine itself, so they prove nothing.",
    confirm: "I started it: confirm",
    decline: "Decline",
    confirmed: "This terminal is confirmed",
    confirmedHelp: "Go back to it. Whoever confirmed it can revoke its key in Settings, Account.",
    keys: "See your keys",
    declined: "This terminal was declined",
    declinedHelp: "It got no right to answer.",
    gone: "No terminal waits here",
    goneHelp: "The request has expired, or the terminal has stopped waiting. Try again there for a new link.",
  },
  ja: {
    title: "ターミナルの確認",
    question: "このターミナルに{{name}}としての回答を許可しますか？",
    grants:
      "コマンドが終了するまで（最長{{hours}}時間）、あなたの名前で閲覧、コメント、カードへの回答ができるようになります。",
    warning:
      "たった今自分で起動し、画面にこのコードが表示されているコマンドだけを許可してください。エージェントや他の人から渡されたリンクは決して許可しないでください。相手があなたとして自分の依頼を承認できてしまいます。",
    code: "コード",
    command: "コマンド",
    machine: "マシン",
    address: "接続元",
    createdAt: "要求日時",
    unchecked: "コマンド名とマシン名はターミナルの自己申告であり、証明にはなりません。",
    confirm: "自分で起動したので許可",
    decline: "拒否",
    confirmed: "このターミナルは許可されています",
    confirmedHelp: "ターミナルに戻ってください。許可した人は「設定」の「アカウント」でキーを失効できます。",
    keys: "キーを見る",
    declined: "このターミナルは拒否されました",
    declinedHelp: "回答する権限は与えられていません。",
    gone: "待機中のターミナルはありません",
    goneHelp:
      "期限が切れたか、ターミナルが待機をやめました。ターミナルでやり直すと新しいリンクが表示されます。",
  },
});

const useDecision = (code: string, readAgain: () => Promise<unknown>) =>
  useWrite((api, decision: "confirm" | "decline") =>
    api(`POST /terminal-requests/:code/${decision}`, { code }).catch((error) => {
      // Only the reply may be lost, or another tab may have decided. Then the terminal has its key.
      void readAgain();
      throw error;
    }),
  );

/** Nothing here has the focus or a shortcut, so no stray key confirms. */
function Question({ request, decide }: { request: TerminalRequest; decide: ReturnType<typeof useDecision> }) {
  const { me } = useSession();
  const facts = [
    [t("command"), request.command],
    [t("machine"), request.machine],
    [t("address"), request.address],
    [t("createdAt"), formatTime(request.createdAt)],
  ];
  return (
    <section className="panel mx-auto flex max-w-lg flex-col gap-4 p-5">
      <div>
        <h2 className="font-semibold text-lg">{t("question", { name: me.name })}</h2>
        <p className="mt-1 text-muted text-sm">{t("grants", { hours: TERMINAL_KEY_HOURS })}</p>
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-6 gap-y-1.5">
        <dt className="text-muted text-sm">{t("code")}</dt>
        <dd className="font-mono font-semibold text-xl tracking-widest">{request.code}</dd>
        {facts.map(([label, value]) => (
          <Fragment key={label}>
            <dt className="text-muted text-sm">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="text-muted text-sm">{t("unchecked")}</p>
      <Notice tone="warning">{t("warning")}</Notice>
      <ErrorNotice error={decide.error} />
      <div className="flex flex-wrap justify-end gap-2">
        {(["decline", "confirm"] as const).map((decision) => (
          <Button
            key={decision}
            variant={decision === "confirm" ? "primary" : "secondary"}
            busy={decide.isPending && decide.variables === decision}
            onClick={() => decide.mutate(decision)}
          >
            {t(decision)}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Outcome({ status }: Pick<TerminalRequest, "status">) {
  if (status === "declined") return <Empty icon={CircleX} title={t("declined")} help={t("declinedHelp")} />;
  return (
    <Empty icon={CircleCheck} title={t("confirmed")} help={t("confirmedHelp")}>
      <Link href="/settings/account" className={buttonClass()}>
        {t("keys")}
      </Link>
    </Empty>
  );
}

export default function TerminalPage() {
  const { code = "" } = useParams();
  const query = useApi("GET /terminal-requests/:code", { code });
  const isGone = query.error instanceof AskthreadError && query.error.status === 404;
  const decide = useDecision(code, query.refetch);
  // The terminal may leave at once, and its request goes with it.
  const status = (decide.data ?? query.data)?.status ?? "pending";
  return (
    <Page title={t("title")}>
      {status !== "pending" ? (
        <Outcome status={status} />
      ) : isGone ? (
        <Empty icon={SquareTerminal} title={t("gone")} help={t("goneHelp")} />
      ) : (
        <Loaded query={query}>{(request) => <Question request={request} decide={decide} />}</Loaded>
      )}
    </Page>
  );
}
