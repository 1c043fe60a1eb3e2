// Secrets of any shape, which are known by where they stand in a command, a header, a URL or a setting.
import type { Rule } from "./finding.ts";
import { isMixedCase, isPlaceholder, looksLikePassword, looksLikeToken } from "./looks-real.ts";

const TOKEN_NAME =
  /token(?<!(?:next|page|client|continuation|idempotency|sync|cancel)[-_]?token)|secret|credentials?|(?:api|access|secret|private|auth|account|license|signing|encryption|master|subscription|app)[-_]?key(?:_base)?|_auth|api key|トークン|シークレット|(?:api ?|アクセス)キー/
    .source;
const PASSWORD_NAME = /pass(?:word|wd|phrase)|_pass|_pwd|パスワード/.source;

const NO_SECRET_KEY = /CACHE|IDEMPOTENCY|PUBLIC|PUBLISHABLE/.source;

/** From a name to its value, as in `NAME=`, `"name": "`, `**Name:** ` and `--name `. */
const GIVEN = /(?:[\\"'`*]{0,3} {0,8}(?:=>|:=|[=:：])\**|(?<=\s--[\w-]{3,40})(?= ))[ \t]{0,8}(?:\\?["'`])?/
  .source;
/** In `https://token:…@host` the name is a user's. */
const NOT_A_USER = /(?<!\/\/[\w-]{1,40})/.source;
const TOKEN = /(?<secret>[\w.+/~:-]+={0,2}\(?)/.source;
/** Only between quotes do a shell's signs belong to a password. */
const PASSWORD = /(?<secret>(?<=["'])[!#-&(-[\]-_a-~]+|[\w.+/~@%^!#*=-]+[([]?)/.source;

/** A full stop ends the sentence, and a host that follows must stay in sight. */
const withoutTail = (value: string) =>
  value.slice(0, 2000).replace(/(?:[.@][a-z][a-z\d-]{0,62}){0,8}\.[a-z]{2,12}(?:[/:].*)?$|[.:,]$/, "") +
  value.slice(2000);

const taking = (looksReal: (value: string) => boolean) => (matched: string) => {
  const value = withoutTail(matched);
  // A call, or an index.
  return !/[([]$/.test(matched) && looksReal(value) && value;
};
const token = taking(looksLikeToken);
const password = taking(looksLikePassword);

const USUAL_PASSWORD = /^(?:my|db)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|x-oauth-basic)$/i;

/** Beside a user's name, any word is a password but those that manuals put there. */
const usersPassword: Rule["take"] = (secret, { user }) =>
  secret.length >= 4 &&
  secret !== user &&
  !USUAL_PASSWORD.test(secret) &&
  !/^[A-Z_]+$/.test(secret) &&
  !isPlaceholder(secret) &&
  secret;

const isUserAndPassword = (base64: string) =>
  /^[ -~]*:[ -~]{4,}$/.test(Buffer.from(base64, "base64").toString());

const anyCase = (...parts: string[]) => new RegExp(parts.join(""), "gi");

export const CONTEXT_RULES: Rule[] = [
  { what: "token", pattern: anyCase(`(?:${TOKEN_NAME})`, NOT_A_USER, GIVEN, TOKEN), take: token },
  { what: "password", pattern: anyCase(`(?:${PASSWORD_NAME})`, NOT_A_USER, GIVEN, PASSWORD), take: password },
  {
    what: "token",
    pattern: new RegExp(`_KEY=(?<!(?:${NO_SECRET_KEY})_KEY=)["']?${TOKEN}`, "g"),
    take: (secret) => secret.length >= 24 && token(secret),
  },
  {
    what: "token",
    pattern: anyCase(`(?:bearer |authorization${GIVEN}(?:[a-z-]{3,12} )?) {0,4}`, TOKEN),
    take: token,
  },
  // With nothing but a space or a word between, only what is long and random is taken for a value.
  {
    what: "token",
    pattern: anyCase(`(?:${TOKEN_NAME}|${PASSWORD_NAME})(?: is |[ \\t]|は ?|>)["'\`]?`, TOKEN),
    take: (secret) => secret.length >= 24 && isMixedCase(secret) && token(secret),
  },
  {
    what: "token",
    pattern: anyCase("cookie: (?:[^\\n;]{1,200}; ){0,10}[\\w.-]{0,30}(?:sess|sid)[\\w.-]{0,30}=", TOKEN),
    take: token,
  },
  {
    what: "password",
    // In SQL and in XML.
    pattern: anyCase("(?:(?:password|identified by) '|<password>)", PASSWORD, "(?=['<])"),
    take: password,
  },
  {
    what: "password",
    pattern: /\bBasic (?<secret>[A-Za-z\d+/]{8,}={0,2})/g,
    take: (secret) => isUserAndPassword(secret) && secret,
  },
  { what: "token", pattern: /[?&](?:key|sig|X-Amz-Signature)=(?<secret>[\w%.+-]{24,})/g, take: token },
  {
    what: "password",
    // As in a browser, the host is what follows the last `@`. A title may have been cut before it.
    pattern: /:\/\/(?<user>[\w.%+@-]{0,100}):(?<secret>[^\s/?#\\"'`…]{1,300})(?=@[\w[$]|@?…$(?<!:\d+…))/g,
    take: usersPassword,
  },
  {
    what: "password",
    pattern:
      / (?:-u|--user)(?<=curl\s[^;|]{0,300})[ =]["']?(?<user>[\w.@+-]{0,100}):(?<secret>[^\s"'`;|)]+)/g,
    take: usersPassword,
  },
  {
    what: "password",
    pattern: new RegExp(
      ` -p(?:(?<=(?:mysql|mariadb)[^\\n;|&]{0,200})|(?<=(?:sshpass|docker login)[^\\n;|&]{0,200}) )["']?${PASSWORD}`,
      "g",
    ),
    take: password,
  },
];
