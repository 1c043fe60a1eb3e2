import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("documents", {
  en: {
    view: "View",
    read: "Read",
    edit: "Edit",
    history: "History",
    revision: "Revision {{number}}",
    title: "Title",
    body: "Text",
    bodyHelp: "Markdown. Saving makes a new revision, and pending cards about an older one go stale.",
    changeSummary: "What changed",
    save: "Save",
    saveAgain: "Save it again",
    discard: "Discard my edit",
    deleted:
      "Someone deleted this document. Its title and text are still here, with any changes of yours. Saving makes it again.",
    missing: "This issue has no such document",
    unsaved: "You have changes to this document that aren't saved.",
    resume: "Go on editing",
    whole: "Whole text",
    restored: "Restored revision {{number}}",
    restore: "Restore",
    restoreQuestion: "Restore revision {{number}}?",
    restoreConsequence:
      "Its title and text are saved as a new revision. Pending cards about the current one go stale.",
  },
  ja: {
    view: "表示",
    read: "閲覧",
    edit: "編集",
    history: "履歴",
    revision: "リビジョン{{number}}",
    title: "タイトル",
    body: "本文",
    bodyHelp:
      "Markdownが使えます。保存すると新しいリビジョンになり、古いリビジョンへのカードは無効になります。",
    changeSummary: "変更の概要",
    save: "保存",
    saveAgain: "もう一度保存",
    discard: "編集を破棄",
    deleted:
      "このドキュメントは削除されました。タイトルと本文は、あなたの変更も含めてここに残っています。保存すると作り直されます。",
    missing: "この課題にそのドキュメントはありません",
    unsaved: "このドキュメントに未保存の変更があります。",
    resume: "編集を続ける",
    whole: "全文",
    restored: "リビジョン{{number}}を復元",
    restore: "復元",
    restoreQuestion: "リビジョン{{number}}を復元しますか？",
    restoreConsequence:
      "その内容が新しいリビジョンとして保存され、現在のリビジョンへのカードは無効になります。",
  },
});
