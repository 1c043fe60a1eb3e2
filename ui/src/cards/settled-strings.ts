import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("settled", {
  en: {
    chosen: "Chosen",
    unanswered: "No answer",
    undecided: "Undecided",
    choices: "Choices",
    draft: "Draft",
    finalText: "Final text",
  },
  ja: {
    chosen: "選択済み",
    unanswered: "未回答",
    undecided: "未判定",
    choices: "選択肢",
    draft: "下書き",
    finalText: "確定した文章",
  },
});
