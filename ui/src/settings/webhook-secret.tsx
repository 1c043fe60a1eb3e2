import { useState } from "react";
import { hasCode } from "../api/failures.ts";
import { type Api, useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { ConfirmButton } from "../components/dialog.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { defineStrings } from "../i18n/define-strings.ts";

const t = defineStrings("webhookSecret", {
  en: {
    secret: "Signing secret",
    show: "Show signing secret",
    rotate: "Rotate secret",
    rotateQuestion: "Rotate the signing secret?",
    rotateConsequence:
      "The receiver will refuse wakes until it has the new secret. They are retried meanwhile.",
    unsure: "The secret may have been rotated. Show it to find out.",
    rotated: "The secret was rotated. Give the receiver this one.",
    unchanged: "The secret was not rotated.",
  },
  ja: {
    secret: "署名シークレット",
    show: "署名シークレットを表示",
    rotate: "シークレットを更新",
    rotateQuestion: "署名シークレットを更新しますか？",
    rotateConsequence: "受信側は新しいシークレットを設定するまで受信を拒否します。その間は再試行されます。",
    unsure: "シークレットが更新された可能性があります。表示して確認してください。",
    rotated: "シークレットを更新しました。受信側にこの値を設定してください。",
    unchanged: "シークレットは更新されていません。",
  },
});

const TONES = { unsure: "warning", rotated: "success", unchanged: "neutral" } as const;

/** While `unsure`, a rotation has had no reply, and `before` is the secret that it set out to replace. */
type Known = { secret?: string; rotation?: keyof typeof TONES; before?: string };

/** A secret that another key encrypted can't be read, and rotating it is the way out. */
function unlessUnreadable(error: unknown): undefined {
  if (!hasCode(error, "conflict")) throw error;
}

export function WebhookSecret({ agentId }: { agentId: string }) {
  // Not a query, so that the secret is in no cache once this closes.
  const [{ secret, rotation, before }, setKnown] = useState<Known>({});
  const read = async (api: Api) => (await api("GET /agents/:agentId/webhook-secret", { agentId })).secret;

  const reveal = useWrite(async (api) => {
    const now = await read(api);
    if (rotation !== "unsure") return setKnown({ secret: now });
    setKnown({ secret: now, rotation: now === before ? "unchanged" : "rotated" });
  });

  async function rotate(api: Api) {
    const now = await read(api).catch(unlessUnreadable);
    if (rotation === "unsure" && now && now !== before) return setKnown({ secret: now, rotation: "rotated" });
    setKnown({ rotation: "unsure", before: now });
    const reply = await api("POST /agents/:agentId/webhook-secret", { agentId });
    setKnown({ secret: reply.secret, rotation: "rotated" });
    reveal.reset();
  }

  return (
    <div className="flex flex-col gap-2">
      <ErrorNotice error={reveal.error} />
      {rotation && <Notice tone={TONES[rotation]}>{t(rotation)}</Notice>}
      {secret && <CopyBox label={t("secret")} text={secret} />}
      <div className="flex flex-wrap gap-2">
        <Button size="sm" busy={reveal.isPending} onClick={() => reveal.mutate()}>
          {t("show")}
        </Button>
        <ConfirmButton
          label={t("rotate")}
          question={t("rotateQuestion")}
          consequence={t("rotateConsequence")}
          onConfirm={rotate}
        />
      </div>
    </div>
  );
}
