import type { ApiKey } from "@askthread/shared";
import { KeyRound } from "lucide-react";
import { useApi } from "../api/hooks.ts";
import { ConfirmButton } from "../components/dialog.tsx";
import { Checkbox, Input } from "../components/form.tsx";
import { LoadedRows, Row } from "../components/section.tsx";
import { formatTime } from "../components/time.tsx";
import { useForm } from "../drafts/use-form.ts";
import { defineStrings } from "../i18n/define-strings.ts";
import { LineForm } from "./line-form.tsx";
import { NewMark, ShownOnce, useShownOnce } from "./shown-once.tsx";

const t = defineStrings("keys", {
  en: {
    name: "What the key is for",
    issue: "Issue key",
    forRunner: "For a runner on another machine",
    shownOnce: "Copy the key “{{name}}” now. It is shown only this once.",
    key: "New key",
    issued: "Issued {{time}}",
    expires: "Ends by {{time}}",
    standard_user: "Acts as you, and can answer",
    standard_agent: "Acts as the agent",
    data_directory:
      "For the data directory: reads and administers, and answers only if the server trusts that directory",
    terminal: "For a terminal that you confirmed: reads, comments and answers",
    runner: "For a runner: builds change requests",
    revoke: "Revoke",
    revokeQuestion: "Revoke the key “{{name}}”?",
    revokeConsequence: "Whatever uses it loses access at once.",
  },
  ja: {
    name: "キーの用途",
    issue: "キーを発行",
    forRunner: "別のマシンのランナー用",
    shownOnce: "キー「{{name}}」を今すぐコピーしてください。一度しか表示されません。",
    key: "新しいキー",
    issued: "{{time}}に発行",
    expires: "{{time}}までに失効",
    standard_user: "あなたとして動作し、回答もできます",
    standard_agent: "エージェントとして動作します",
    data_directory:
      "データディレクトリ用：閲覧と管理ができます。回答はサーバーがそのディレクトリを信頼している場合のみ",
    terminal: "許可したターミナル用：閲覧、コメント、回答ができます",
    runner: "ランナー用：変更依頼をビルドします",
    revoke: "失効",
    revokeQuestion: "キー「{{name}}」を失効させますか？",
    revokeConsequence: "このキーを使っているものは、直ちにアクセスできなくなります。",
  },
});

type Holder = "user" | "agent";

const isInUse = ({ revokedAt, expiresAt }: ApiKey) =>
  !revokedAt && !(expiresAt && new Date(expiresAt) < new Date());

function KeyFacts({ apiKey: { scope, createdAt, expiresAt }, holder }: { apiKey: ApiKey; holder: Holder }) {
  return (
    <>
      <p>{t(scope.kind === "standard" ? `standard_${holder}` : scope.kind)}</p>
      <p>
        {t("issued", { time: formatTime(createdAt) })}
        {expiresAt && ` · ${t("expires", { time: formatTime(expiresAt) })}`}
      </p>
    </>
  );
}

/** An agent's API keys or, without one, mine. */
export function Keys({ agentId = "" }: { agentId?: string }) {
  const [holder, path] = agentId
    ? (["agent", "/agents/:agentId/keys"] as const)
    : (["user", "/me/keys"] as const);
  const keys = useApi(`GET ${path}`, { agentId, live: [{ scope: "agents" }] });
  const secrets = useShownOnce(keys.data?.filter(isInUse));
  const form = useForm({
    name: `new-key:${agentId || "mine"}`,
    blank: { name: "", forRunner: false },
    async send(api, { values: { name, forRunner }, idempotencyKey }) {
      const scope = forRunner ? ({ kind: "runner" } as const) : undefined;
      const body = { name: name.trim() || undefined, scope, idempotencyKey };
      const key = await api(`POST ${path}`, { agentId, body });
      secrets.show({ id: key.id, text: key.token, note: t("shownOnce", { name: key.name }) });
    },
  });
  const row = (key: ApiKey) => (
    <Row
      key={key.id}
      lead={<KeyRound className="text-muted" />}
      title={key.name}
      help={<KeyFacts apiKey={key} holder={holder} />}
    >
      <NewMark secrets={secrets} id={key.id} />
      <ConfirmButton
        variant="ghost"
        label={t("revoke")}
        question={t("revokeQuestion", { name: key.name })}
        consequence={t("revokeConsequence")}
        onConfirm={(api) =>
          api(`DELETE ${path}/:keyId`, { agentId, keyId: key.id }).then(() => secrets.hide(key.id))
        }
      />
    </Row>
  );
  return (
    <>
      <LoadedRows query={keys}>{(key) => isInUse(key) && row(key)}</LoadedRows>
      <LineForm
        form={form}
        name="name"
        label={t("name")}
        hideLabel
        submitLabel={t("issue")}
        more={
          holder === "agent" && (
            <Checkbox
              label={t("forRunner")}
              checked={form.values.forRunner}
              onChecked={(forRunner) => form.set({ forRunner })}
            />
          )
        }
      >
        <Input placeholder={t("name")} />
      </LineForm>
      <ShownOnce secrets={secrets} label={t("key")} />
    </>
  );
}
