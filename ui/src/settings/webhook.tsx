import { Input } from "../components/form.tsx";
import { useForm } from "../drafts/use-form.ts";
import { defineStrings } from "../i18n/define-strings.ts";
import { LineForm } from "./line-form.tsx";
import { WebhookSecret } from "./webhook-secret.tsx";

const t = defineStrings("webhook", {
  en: {
    url: "Webhook URL",
    urlHelp:
      "Each wake is posted here, signed by Standard Webhooks. Without a URL, the agent fetches its wakes.",
    save: "Save",
    saved: "Saved",
  },
  ja: {
    url: "WebhookのURL",
    urlHelp:
      "回答はStandard Webhooksの署名付きでここに送信されます。空欄ならエージェントが自分で取得します。",
    save: "保存",
    saved: "保存しました",
  },
});

export function Webhook({ agentId, savedUrl = "" }: { agentId: string; savedUrl?: string }) {
  const form = useForm({
    name: `webhook:${agentId}`,
    saved: { url: savedUrl },
    aliases: { "adapterConfig.url": "url" },
    send: (api, { values: { url } }) =>
      api("PATCH /agents/:agentId", {
        agentId,
        body: url
          ? { adapterType: "http", adapterConfig: { url } }
          : { adapterType: "process", adapterConfig: {} },
      }),
  });
  return (
    <>
      <LineForm
        form={form}
        name="url"
        label={t("url")}
        help={t("urlHelp")}
        submitLabel={t(form.saved === "wholly" ? "saved" : "save")}
        saysRestored
        className="border-t pt-4"
      >
        <Input type="url" placeholder="https://agent.example.com/wakes" />
      </LineForm>
      {savedUrl && <WebhookSecret agentId={agentId} />}
    </>
  );
}
