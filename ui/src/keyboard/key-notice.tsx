import { Keyboard } from "lucide-react";
import type { ReactNode } from "react";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { defineStrings } from "../i18n/define-strings.ts";
import { RESUME_KEY, useKeyNotice } from "./guard.ts";

const t = defineStrings("keyboard", {
  en: {
    off: "That looks like typing, so shortcuts are off and nothing was sent. Press {{key}} or click anywhere to turn them on.",
    enter: "That key may have been typing, so nothing was sent. If you meant it, press {{key}}, then Enter.",
    enterToSend: "That Enter may have been typing, so nothing was sent. To send, press {{send}}.",
    comment:
      "That may have been meant as a comment, so nothing was sent. To send the answer shown, press {{send}} again.",
    space: "Space never sends an answer. Use Enter.",
  },
  ja: {
    off: "文章の入力のようなので、ショートカットをオフにしました。何も送信していません。{{key}}キーを押すか、どこかをクリックするとオンに戻ります。",
    enter:
      "文章の入力中のキーかもしれないため、送信していません。送信するには{{key}}、Enterの順に押してください。",
    enterToSend:
      "文章の入力中のEnterかもしれないため、送信していません。送信するには{{send}}を押してください。",
    comment:
      "コメントのつもりの入力かもしれないため、送信していません。表示中の回答を送るには、もう一度{{send}}を押してください。",
    space: "スペースキーでは回答を送信できません。Enterキーを使ってください。",
  },
});

/** Says why keys did nothing. The region is always there, so that a screen reader reads what appears in it. */
export function KeyNotice(): ReactNode {
  const notice = useKeyNotice();
  return (
    <div aria-live="assertive" className="pointer-events-none fixed inset-x-3 top-3 z-40 flex justify-center">
      {notice && (
        <p className="flex max-w-xl gap-2 rounded-lg bg-ink px-3 py-2 text-sm text-surface shadow-raised">
          <Keyboard className="mt-0.5" />
          {t(notice, { key: RESUME_KEY, send: SUBMIT_KEYS.replace(" ↵", "+Enter") })}
        </p>
      )}
    </div>
  );
}
