import { useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { ConfirmButton } from "../components/dialog.tsx";
import { Field, Form, Input } from "../components/form.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { defineStrings } from "../i18n/define-strings.ts";

const t = defineStrings("webhook", {
  en: {
    url: "Webhook URL",
    urlHelp:
      "Each wake is posted here, signed by Standard Webhooks. Without a URL, the agent fetches its wakes.",
    save: "Save",
    saved: "Saved",
    secret: "Signing secret",
    show: "Show signing secret",
    rotate: "Rotate secret",
    rotateQuestion: "Rotate the signing secret?",
    rotateConsequence:
      "The receiver will refuse wakes until it has the new secret. They are retried meanwhile.",
  },
  ja: {
    url: "WebhookのURL",
    urlHelp:
      "回答はStandard Webhooksの署名付きでここに送信されます。空欄ならエージェントが自分で取得します。",
    save: "保存",
    saved: "保存しました",
    secret: "署名シークレット",
    show: "署名シークレットを表示",
    rotate: "シークレットを更新",
    rotateQuestion: "署名シークレットを更新しますか？",
    rotateConsequence: "受信側は新しいシークレットを設定するまで受信を拒否します。その間は再試行されます。",
  },
});

export function Webhook({ agentId, savedUrl = "" }: { agentId: string; savedUrl?: string }) {
  const [url, setUrl] = useState(savedUrl);
  const save = useWrite((api) =>
    api("PATCH /agents/:agentId", {
      agentId,
      body: url
        ? { adapterType: "http", adapterConfig: { url } }
        : { adapterType: "process", adapterConfig: {} },
    }),
  );
  // Not a query, so that the secret is in no cache once this closes.
  const reveal = useWrite((api) => api("GET /agents/:agentId/webhook-secret", { agentId }));
  return (
    <Form className="flex flex-col gap-2 border-t pt-4" onSubmit={save.mutate}>
      <Field label={t("url")} help={t("urlHelp")}>
        <div className="flex gap-2">
          <Input type="url" placeholder="https://agent.example.com/wakes" value={url} onValue={setUrl} />
          <Button type="submit" busy={save.isPending}>
            {t(save.isSuccess && url === savedUrl ? "saved" : "save")}
          </Button>
        </div>
      </Field>
      <ErrorNotice error={save.error ?? reveal.error} />
      {reveal.data && <CopyBox label={t("secret")} text={reveal.data.secret} />}
      {savedUrl && (
        <div className="flex flex-wrap gap-2">
          <Button size="sm" busy={reveal.isPending} onClick={() => reveal.mutate()}>
            {t("show")}
          </Button>
          <ConfirmButton
            label={t("rotate")}
            question={t("rotateQuestion")}
            consequence={t("rotateConsequence")}
            onConfirm={(api) =>
              api("POST /agents/:agentId/webhook-secret", { agentId }).then(() => reveal.mutate())
            }
          />
        </div>
      )}
    </Form>
  );
}
