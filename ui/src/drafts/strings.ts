import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("drafts", {
  en: {
    restored: "This has changes that you began earlier and haven't sent.",
    discard: "Discard them",
    notStored: "This browser has no room to keep your text. Send it before you leave or reload the page.",
    partly: "Saved. What you typed during the save is still here, and hasn't been sent.",
    partlyNew:
      "Saved. What you typed during the save is still here, and hasn't been sent. Sending it adds another.",
    earlier:
      "Your earlier try was saved after all. What is here differs from it and hasn't been sent. Sending it adds another.",
    notSaved: "Not saved yet.",
    seeFields: "Not saved. See the marked field.",
    conflicts_one: "Someone else changed the same place. Choose what stays, then save.",
    conflicts_other: "Someone else changed {{count}} of the same places. Choose what stays, then save.",
    willMerge: "Someone else changed another part of this. Saving keeps both changes.",
    theirChange: "See what they changed",
    conflict: "Conflict in {{label}}",
    mine: "Yours",
    theirs: "Theirs",
    nothing: "(nothing)",
    keep_mine: "Keep mine",
    keep_theirs: "Use theirs",
    keep_both: "Keep both",
    on: "On",
    off: "Off",
  },
  ja: {
    restored: "以前に入力した未送信の内容があります。",
    discard: "破棄する",
    notStored: "ブラウザに入力内容を保存する空きがありません。ページを離れる前に送信してください。",
    partly: "保存しました。保存中に入力した内容は未送信のまま残っています。",
    partlyNew: "保存しました。保存中に入力した内容は未送信のまま残っています。送信すると別に追加されます。",
    earlier:
      "前回の送信は保存されていました。この内容はそれと異なり、未送信です。送信すると別に追加されます。",
    notSaved: "まだ保存されていません。",
    seeFields: "保存されていません。印の付いた欄を確認してください。",
    conflicts_other:
      "ほかの人が同じ箇所（{{count}}件）を変更しました。残す内容を選んでから保存してください。",
    willMerge: "ほかの人が別の箇所を変更しました。保存すると両方の変更が残ります。",
    theirChange: "相手の変更を見る",
    conflict: "{{label}}の競合",
    mine: "あなたの内容",
    theirs: "相手の内容",
    nothing: "（なし）",
    keep_mine: "自分の内容を残す",
    keep_theirs: "相手の内容を使う",
    keep_both: "両方を残す",
    on: "オン",
    off: "オフ",
  },
});
