import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("components", {
  en: {
    loading: "Loading",
    retry: "Try again",
    unreachable: "The server can't be reached. Check the connection and try again.",
    gone: "This can't be found. It may have been removed, or the link may be wrong.",
    cancel: "Cancel",
    close: "Close",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Selected: copy it now",
    more: "Show more",
    moreBelow: "More below",
    hidden: "This text has hidden characters, marked here:",
    justNow: "just now",
  },
  ja: {
    loading: "読み込み中",
    retry: "再試行",
    unreachable: "サーバーに接続できません。接続を確認して、もう一度お試しください。",
    gone: "見つかりません。削除されたか、リンクが間違っている可能性があります。",
    cancel: "キャンセル",
    close: "閉じる",
    copy: "コピー",
    copied: "コピーしました",
    copyByHand: "選択しました。コピーしてください",
    more: "さらに表示",
    moreBelow: "下に続きます",
    hidden: "この文章には見えない文字があります。その位置を示します：",
    justNow: "たった今",
  },
});
