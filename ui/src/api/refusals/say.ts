import type { AskthreadError } from "@askthread/client";
import { type Fault, type FieldIssue, faultText, hasWords, type Locale } from "@askthread/shared";
import { CODES } from "./codes.ts";
import { FORMATS, MISFITS } from "./fields.ts";
import { REASONS } from "./reasons.ts";
import { lookUp, type Words } from "./words.ts";

const FAULTS_SAID = 3;

/** A proxy's refusals, which have no code. */
const BY_STATUS: Record<number, keyof typeof CODES> = { 413: "body_too_large", 429: "rate_limited" };

const NOT_ASKTHREAD: Words = {
  en: "Something between you and the server, such as a proxy, replied in its place. Reload the page and try again.",
  ja: "プロキシなどが、サーバーの代わりに応答しました。ページを再読み込みして、もう一度お試しください。",
};

/** A rule of a kind's own has only the English that the kind gave it. */
function ownRule({ path, message }: FieldIssue): Words {
  const text = path.length > 0 ? message.slice(message.indexOf(": ") + 1).trim() : message;
  return { en: text, ja: `この内容は受け付けられません。詳細（原文）：「${text}」` };
}

function wordsOfFault(issue: FieldIssue, locale: Locale): string {
  const { code, values } = issue;
  const words =
    code === "invalid_format"
      ? lookUp(FORMATS, (values as { format?: string }).format)
      : lookUp(MISFITS, code, values);
  if (words) return words[locale];
  return hasWords(code) ? faultText(issue as Fault, locale) : ownRule(issue)[locale];
}

/** One field's fault. A list of texts is typed in one box, so this says which entry is too long. */
export function sayFault(issue: FieldIssue, locale: Locale): string {
  const text = wordsOfFault(issue, locale);
  const index = issue.path.at(-1);
  if (typeof index !== "number" || issue.code !== "too_big") return text;
  return { en: `Entry ${index + 1}: ${text}`, ja: `${index + 1}件目：${text}` }[locale];
}

/** A refusal by its faults, or else its reason, or else its code. */
export function sayRefusal(error: AskthreadError, locale: Locale): string {
  const faults = [...new Set(error.issues.map((issue) => sayFault(issue, locale)))];
  if (faults.length > 0) return faults.slice(0, FAULTS_SAID).join(locale === "ja" ? "" : " ");

  const { reason, values, requestId } = error.details as Record<string, unknown>;
  const code = error.code === "unexpected_reply" ? BY_STATUS[error.status] : error.code;
  const waitSeconds = error.retryAfterMs && Math.ceil(error.retryAfterMs / 1000);
  const words = lookUp(REASONS, reason, values) ?? lookUp(CODES, code, { requestId, waitSeconds });
  return (words ?? NOT_ASKTHREAD)[locale];
}
