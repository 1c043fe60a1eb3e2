// secretlint's recommended rules, run without its engine, which is asynchronous and works on files.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Finding } from "./finding.ts";

/**
 * A text could turn the scan off with `filter-comments`, and `gcp` reads only files. The others report
 * hosts, options and lines of any words along with the secret, so rules of our own stand in for them.
 */
const LEFT_OUT = ["filter-comments", "gcp", "basicauth", "database-connection-string", "privatekey"];

const NAMES: Record<string, string> = {
  "1password": "1Password",
  aws: "AWS",
  github: "GitHub",
  gitlab: "GitLab",
  "hashicorp-vault": "Vault",
  huggingface: "Hugging Face",
  npm: "npm",
  openai: "OpenAI",
  sendgrid: "SendGrid",
};

/** The shortest that the rules know is an AWS access key. */
export const LONG_WORD = /(?<![\w.+/=:-])[\w.+/=:-]{20,}/g;
/** Such as `ghp_xxxx…` and `xoxb-your-bot-token`. */
const PLACEHOLDER = /[xX]{16}|^[a-z]+(?:-[a-z]+){2,}$/;

type Report = { range: [number, number]; message: { id: string; quoted: string } };
type Scanner = { file(source: { content: string; filePath: string }): void };

let reports: (Report & { what: string })[] = [];

const scanners = rules.flatMap((rule): Scanner[] => {
  const vendor: string = rule.meta.id.replace("@secretlint/secretlint-rule-", "");
  if (LEFT_OUT.includes(vendor)) return [];
  const what = `${NAMES[vendor] ?? vendor.replace(/^./, (first) => first.toUpperCase())} token`;
  const context = {
    createTranslator: () => (id: string, data: object) => ({ id, quoted: Object.values(data)[0] }),
    report: (report: Report) => reports.push({ ...report, what }),
  };
  return [rule.create(context as never, { enableIDScanRule: true }) as unknown as Scanner];
});

/**
 * The rules see only the long words, one to a line. That spares them most text, and they find a token that
 * touches a Japanese word or stands between Markdown's underscores.
 */
export function findVendorTokens(text: string): Finding[] {
  const lines: { at: number; shift: number }[] = [];
  let content = "";
  for (const { 0: word, index } of text.matchAll(LONG_WORD)) {
    lines.push({ at: content.length, shift: index - content.length });
    content += `${word}\n`;
  }
  if (!content) return [];

  const found = new Map<number, Report & { what: string }>();
  for (const each of new Set([content, content.replace(/_(?=_?\.?\n)/g, " ")])) {
    reports = [];
    for (const scanner of scanners) scanner.file({ content: each, filePath: "text" });
    for (const report of reports) if (!found.has(report.range[0])) found.set(report.range[0], report);
  }
  reports = [];

  let line = 0;
  return [...found]
    .sort(([left], [right]) => left - right)
    .flatMap(([from, { message, what }]) => {
      if (message.id === "AWSAccountID" || PLACEHOLDER.test(message.quoted)) return [];
      // A range may start at the secret's name. Of a URL, the host stays in sight.
      const secret = message.quoted.replace(/^https:\/\/[^/]+\//i, "");
      const at = content.indexOf(secret, from);
      while ((lines[line + 1]?.at ?? Number.POSITIVE_INFINITY) <= at) line++;
      const start = at + (lines[line]?.shift ?? 0);
      return at < 0 ? [] : [{ start, end: start + secret.length, what }];
    });
}
