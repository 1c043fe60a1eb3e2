import type { Api } from "../api/hooks.ts";
import { defineStrings } from "../i18n/define-strings.ts";
import { ConfirmButton } from "./dialog.tsx";

const t = defineStrings("remove", {
  en: { remove: "Remove", question: "Remove {{name}}?" },
  ja: { remove: "削除", question: "{{name}}を削除しますか？" },
});

type Props = { name: string; question?: string; consequence: string; onConfirm(api: Api): Promise<unknown> };

export function RemoveButton({ name, question = t("question", { name }), ...rest }: Props) {
  return <ConfirmButton variant="ghost" label={t("remove")} question={question} {...rest} />;
}
