import type { RouteInput } from "@askthread/client";
import type { FileRouteKey } from "@askthread/shared/routes";
import { useEffect, useRef, useState } from "react";
import { client } from "../api/http.ts";
import { isSignedOut, recheckSession } from "../api/query-client.ts";
import { defineStrings, sentences } from "../i18n/define-strings.ts";
import { Button } from "./button.tsx";
import { errorInWords } from "./error-words.ts";
import { Notice } from "./notice.tsx";

const t = defineStrings("download", {
  en: {
    failed: "Nothing was downloaded.",
    signIn: "Sign in",
    handedOver:
      "This file is large, so your browser is fetching it. Its list of downloads says whether it arrived whole.",
  },
  ja: {
    failed: "ダウンロードできませんでした。",
    signIn: "サインイン",
    handedOver:
      "ファイルが大きいため、ブラウザーが取得しています。完了したかどうかは、ダウンロード一覧で確認してください。",
  },
});

/** A page sees nothing of what becomes of a link, so it reads a file itself, unless that would take more than this. */
const HELD_BYTES = 16 * 1024 * 1024;
/** The browser may still be asking where to save it. */
const BLOB_LIFE_MS = 10 * 60_000;

const save = (href: string, download: string) =>
  Object.assign(document.createElement("a"), { href, download }).click();

type Outcome = "saved" | "handedOver" | Error;

async function download(key: FileRouteKey, input: never, signal: AbortSignal): Promise<Outcome> {
  const parts: Uint8Array[] = [];
  let size = 0;
  let name = "";
  const onName = (given: string) => {
    name = given;
  };
  for await (const part of client.download(key, { ...(input as object), signal, onName } as never)) {
    parts.push(part);
    size += part.length;
    if (size > HELD_BYTES) break;
  }
  if (size > HELD_BYTES) {
    save(client.urlOf(key, input), name);
    return "handedOver";
  }
  const address = URL.createObjectURL(new Blob(parts as BlobPart[], { type: "application/octet-stream" }));
  save(address, name);
  setTimeout(() => URL.revokeObjectURL(address), BLOB_LIFE_MS);
  return "saved";
}

/** Saves a route's file. Draw `DownloadNotice` beside its button. It stops when that leaves the screen. */
export function useDownload(onSaved?: () => void) {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const underWay = useRef<AbortController>(null);
  useEffect(() => () => underWay.current?.abort(), []);

  async function start<Key extends FileRouteKey>(key: Key, input: RouteInput<Key>) {
    underWay.current = new AbortController();
    setBusy(true);
    setOutcome(undefined);
    const ended = await download(key, input as never, underWay.current.signal).catch((error: Error) => error);
    setBusy(false);
    setOutcome(ended);
    if (ended === "saved") onSaved?.();
  }
  return { start, busy, outcome };
}

export function DownloadNotice({ outcome, className }: { outcome?: Outcome; className?: string }) {
  if (!outcome || outcome === "saved") return null;
  if (outcome === "handedOver") return <Notice className={className}>{t(outcome)}</Notice>;
  const signIn = isSignedOut(outcome) && (
    <Button size="sm" onClick={recheckSession}>
      {t("signIn")}
    </Button>
  );
  return (
    <Notice tone="danger" action={signIn} className={className}>
      {sentences(t("failed"), errorInWords(outcome))}
    </Notice>
  );
}
