import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("components", {
  en: {
    loading: "Loading",
    retry: "Try again",
    cancel: "Cancel",
    close: "Close",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Selected: copy it now",
    more: "Show more",
    moreBelow: "More below",
    hidden: "This text has hidden characters, marked here:",
    justNow: "just now",
    enterSaves: "Not saved until you press Enter.",
    apply: "Apply",
  },
  ja: {
    loading: "読み込み中",
    retry: "再試行",
    cancel: "キャンセル",
    close: "閉じる",
    copy: "コピー",
    copied: "コピーしました",
    copyByHand: "選択しました。コピーしてください",
    more: "さらに表示",
    moreBelow: "下に続きます",
    hidden: "この文章には見えない文字があります。その位置を示します：",
    justNow: "たった今",
    enterSaves: "Enterを押すと保存されます。",
    apply: "適用",
  },
});
