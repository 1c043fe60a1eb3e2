// What every card offers beside its kind's form. The colons keep these names apart from any kind's.
import { type FormAction, TEXT_LIMITS, type TextField } from "@askthread/shared";
import { t } from "./strings.ts";

const shellField = (name: string, label: string, placeholder?: string): TextField => ({
  type: "text",
  name,
  label,
  placeholder,
  required: false,
  maxLength: TEXT_LIMITS.reason,
});

export const NOTE = shellField(":note", t("note"), t("notePlaceholder"));
export const SKIP_REASON = shellField(":skip", t("skipReason"));
export const SKIP: FormAction = {
  action: "skip",
  label: t("skipConfirm"),
  tone: "danger",
  sends: [SKIP_REASON.name],
};
