import { AskthreadError } from "@askthread/client";
import { type Fault, type FieldIssue, faultText, hasWords } from "@askthread/shared";
import { locale } from "../i18n/define-strings.ts";
import { t } from "./strings.ts";

const UUID = / ?"?\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b"?/gi;

/** A failure as a person reads it. The server writes for programs too, and gives ids that mean nothing here. */
export function errorInWords(error: Error): string {
  if (!(error instanceof AskthreadError)) return error.message;
  if (error.code === "unreachable") return t("unreachable");
  // This id is how an operator finds the cause in the log.
  if (error.code === "internal_error") return error.message;
  const withoutIds = error.message.replace(UUID, " …");
  return error.status === 404 && withoutIds !== error.message ? t("gone") : withoutIds;
}

/** One fault of a refusal, as it is said beside its field. */
export const issueInWords = (issue: FieldIssue): string =>
  hasWords(issue.code) ? faultText(issue as Fault, locale) : issue.message;
