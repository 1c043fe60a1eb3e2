// Secrets that are known by their shape: Askthread's own, and common ones that secretlint's rules miss.
import type { Rule } from "./finding.ts";
import { isMixedCase, looksRandom } from "./looks-real.ts";

const ifRandom = (secret: string) => looksRandom(secret) && secret;
const unlessBlank = (secret: string) => !/x{16}/i.test(secret) && secret;

export const FORMAT_RULES: Rule[] = [
  // Keys, sessions, sign-in links, invitations and the operator's token.
  { what: "Askthread token", pattern: /askthread_[a-z_]{1,30}_[\w-]{43,}/g, take: unlessBlank },
  { what: "signing secret", pattern: /whsec_[A-Za-z\d+/]{24,}={0,2}/g, take: unlessBlank },
  { what: "link code", pattern: /(?:\/start |\?start=|\/askthread link )(?<secret>[\da-f]{32})\b/g },

  { what: "JSON web token", pattern: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{20,}/g },
  { what: "Stripe key", pattern: /\b[sr]k_(?:live|test)_[A-Za-z\d]{20,}/g, take: unlessBlank },
  {
    what: "Google key",
    pattern: /\b(?:AIza[\w-]{35,}|GOCSPX-[\w-]{28,}|ya29\.[\w.-]{40,})/g,
    take: unlessBlank,
  },
  { what: "SendGrid token", pattern: /\bSG\.[\w-]{22}\.[\w-]{43,}/g, take: unlessBlank },
  { what: "PyPI token", pattern: /\bpypi-AgE[\w-]{50,}/g },
  { what: "Telegram token", pattern: /:(?<=\d{8}:)(?<secret>AA[\w-]{33,})/g, take: unlessBlank },
  { what: "Discord token", pattern: /\/api\/webhooks\/\d{17,20}\/(?<secret>[\w-]{60,})/g, take: unlessBlank },
  // Model providers' keys, whose lengths keep changing.
  { what: "API key", pattern: /\b(?:sk|xai|pplx)-[\w-]{32,}/g, take: ifRandom },
  // One that runs into another word, or the part of one before a line break.
  { what: "GitHub token", pattern: /gh[pousr]_[A-Za-z\d]{12,36}/g, take: ifRandom },
  {
    what: "token",
    pattern:
      /\b(?:askthread|github_pat|glpat|xox[abp]|sk|npm|hf)[-_][\w-]{12,100}(?=\\?\r?\n[ \t>]{0,20}[\w-]{4})/g,
    take: (secret) => isMixedCase(secret.slice(-12)) && looksRandom(secret.slice(-12)) && secret,
  },
  // What is left of one in a title that was cut before it was masked.
  {
    what: "token",
    pattern: /…$(?<=(?<secret>\b[A-Za-z]{2,10}[-_][\w-]{8,200}…))/g,
    take: ifRandom,
  },
];
