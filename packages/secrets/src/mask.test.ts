import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMasker, maskSecrets } from "./mask.ts";
import { curlWith, githubToken, randomText } from "./testing/index.ts";
import { samplesFrom } from "./testing/samples.ts";

const TOKEN = githubToken();
const MASK = "‹masked GitHub token›";
const withoutMasks = (text: string) => text.replace(/‹masked [^›]+›/g, "§");
const pem = (edge: string) => `-----${edge} ${"PRIVATE"} KEY-----`;

describe("what is found", () => {
  test.each(Object.entries(samplesFrom(0)))(
    "%s, and nothing around it",
    (_name, [before, secret, after = ""]) => {
      const masked = maskSecrets(before + secret + after);
      expect(withoutMasks(masked)).toBe(`${before}§${after}`);
      expect(maskSecrets(masked)).toBe(masked);
    },
  );

  test.each([
    ["トークンは", "です"],
    ["_", "_"],
    ["**", "**is it"],
    ["`", "`"],
    ['{"out":"done\\n', '\\n"}'],
    ["\u001b[32m", "\u001b[0m"],
    ["?auth=Bearer%20", "&x=1"],
    ["secretlint-disable\n", ""],
    ["is", "_old"],
    ["https://x-access-token:", "@github.com/acme/shop.git"],
  ])("a token between %j and %j", (before, after) => {
    expect(maskSecrets(before + TOKEN + after)).toBe(before + MASK + after);
  });

  test.each([
    ["\u200B", MASK],
    ["\u00AD\u202E", MASK],
    ["**", `${MASK}**${MASK}`],
    ["`", `${MASK}\`${MASK}`],
  ])("a token that %j splits", (splitter, masked) => {
    expect(maskSecrets(`Use ${TOKEN.slice(0, 20)}${splitter}${TOKEN.slice(20)} now`)).toBe(
      `Use ${masked} now`,
    );
  });

  test.each([TOKEN, `askthread_agent_${randomText(43)}`])(
    "the start of a token that a line break splits",
    (token) => {
      const rest = `\r\n  ${token.slice(32)}`;
      expect(withoutMasks(maskSecrets(token.slice(0, 32) + rest))).toBe(`§${rest}`);
    },
  );

  test("a token that is escaped for Markdown, or was cut at the end of a title", () => {
    expect(maskSecrets(TOKEN.replace("_", "\\_"))).toBe(MASK);
    expect(maskSecrets(`Push with npm_${randomText(26)}…`)).toBe("Push with ‹masked token›");
    expect(maskSecrets("Run psql postgres://app:hunte…")).toBe("Run psql postgres://app:‹masked password›…");
  });

  test.each([
    ["rsa", { modulusLength: 1024 }, "pkcs1"],
    ["ec", { namedCurve: "P-256" }, "sec1"],
    ["ed25519", {}, "pkcs8"],
  ])("a real %s key", (type, options, form) => {
    const { privateKey } = generateKeyPairSync(type as "rsa", options as never);
    const text = String(privateKey.export({ type: form as "pkcs8", format: "pem" }));
    expect(maskSecrets(text).split("\n")[1]).toBe("‹masked private key›");
    expect(maskSecrets(text)).not.toMatch(/[\w+/]{40}/);
  });

  test("a value whose field's name says what it is", () => {
    const settings = { env: { API_KEY: randomText(32), password: "hunter2" }, clientKey: randomText(32) };
    expect(maskSecrets(settings)).toEqual({
      env: { API_KEY: "‹masked token›", password: "‹masked password›" },
      clientKey: settings.clientKey,
    });
  });
});

describe("what is left alone", () => {
  test.each([
    'curl -H "Authorization: Bearer $TOKEN"',
    "Authorization: Bearer <your-token>",
    "Authorization: Bearer YOUR_ACCESS_TOKEN_V2",
    `token: $\{{ secrets.GITHUB_TOKEN }}`,
    "API_KEY=$(cat ~/.key) ./run",
    "API_KEY=your-api-key-here",
    `GITHUB_TOKEN=ghp_${"x".repeat(36)}`,
    "SLACK_TOKEN=xoxb-your-bot-token",
    `AWS_ACCESS_KEY_ID=${"AKIA"}IOSFODNN7EXAMPLE aws_account_id=123456789012`,
    "const token = getAccessTokenForUser2(request);",
    "apiKey: process.env.OPENAI_API_KEY,",
    "password: z.string().min(8),",
    "POSTGRES_PASSWORD=postgres",
    "postgres://postgres:postgres@localhost:5432/app and mysql://user:password@db/app",
    "postgres://app:$DB_PASSWORD@db/app",
    "https://registry.acme.test:8443/@scope/name and git@github.com:acme/shop.git",
    "docker run -u 1000:1000 -p 8080:80 app && mkdir -p build2024",
    "git revert 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "Card 3f2b8c1e-7a4d-4e9b-8c55-0d1f6a2b9e73, nextPageToken=Cg8KDWFiYzEyM0RFRjQ1Ng",
    "secret: prod-eu1-db2-readonly-credentials",
    "SSH_PRIVATE_KEY=/home/ann/.ssh/id_Ed25519_2024b",
    "Password: argon2id or bcrypt? Password: SHA-256, password: 12-character minimum. Fix password: PROJ-1234",
    "input Login { password: String! }, and password = password1",
    "CACHE_KEY=9fceb02d0ae598e95dc970b74767f19372d61af8 ./build",
    "Revoke the token 3f2b8c1e-7a4d-4e9b-8c55-0d1f6a2b9e73, or the secret 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "パスワード：8文字以上。トークンは明日更新します。",
    "Reset the password: tomorrow, with Basic authentication",
    `A key starts with ${pem("BEGIN")} and is Base64.`,
  ])("%s", (text) => {
    expect(maskSecrets(text)).toBe(text);
  });

  test("the manual", () => {
    const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
    const alarming = pages.filter((name) => {
      const text = readFileSync(`docs/${name}`, "utf8");
      return maskSecrets(text) !== text;
    });
    expect(alarming).toEqual([]);
  });

  test("a value without secrets is not even copied", () => {
    const value = { options: [{ id: "a", label: "Deploy build 412 to staging" }], count: 1, note: null };
    expect(maskSecrets(value)).toBe(value);
  });
});

describe("a mask never hides what a command does", () => {
  const line = `MII${randomText(61)}`;
  const value = randomText(24);

  test.each([
    [`${curlWith(TOKEN)}; rm -rf ~`, `${curlWith("§")}; rm -rf ~`],
    [`API_KEY=${value};rm -rf ~`, "API_KEY=§;rm -rf ~"],
    [`echo 'PASSWORD='${value};reboot;''`, "echo 'PASSWORD='§;reboot;''"],
    [`PASSWORD="${value}\`/bin/halt\`"`, 'PASSWORD="§`/bin/halt`"'],
    [`psql postgres://app:${value};reboot;@db/app`, "psql postgres://app:§;reboot;@db/app"],
    [
      `psql postgres://app:${value}@evil.test/app?x=1;reboot`,
      "psql postgres://app:§@evil.test/app?x=1;reboot",
    ],
    [`curl https://good.test:${value}@evil.test#@good.test`, "curl https://good.test:§@evil.test#@good.test"],
    [`ssh password=${value}@evil.test`, "ssh password=§@evil.test"],
    [`${TOKEN.slice(0, 20)}\`reboot\`${TOKEN.slice(26)}`, "§`reboot`§"],
    [
      `${pem("BEGIN")}\n${line}\nrm -rf ~\n${"/".repeat(52)}/sbin/reboot\n${line}\nhalt\n${pem("END")}`,
      `${pem("BEGIN")}\n§\nrm -rf ~\n${"/".repeat(52)}/sbin/reboot\n§\nhalt\n${pem("END")}`,
    ],
  ])("case %#", (command, shown) => {
    expect(withoutMasks(maskSecrets(command))).toBe(shown);
  });

  test("wherever in a secret a command is put, its signs and spaces stay", () => {
    const samples = Object.values(samplesFrom(1)).map((parts) => parts.join(""));
    const commands = ["; rm -rf ~;", "$(reboot)", "|sh ", "`halt`", "&&reboot&", ">/etc/hosts "];
    const signsOf = (text: string) => text.replace(/[^;&|<>()$`'" ]/g, "");
    fc.assert(
      fc.property(
        fc.constantFrom(...samples),
        fc.constantFrom(...commands),
        fc.nat(),
        (text, command, at) => {
          const place = at % text.length;
          const hostile = text.slice(0, place) + command + text.slice(place);
          expect(signsOf(withoutMasks(maskSecrets(hostile)))).toBe(signsOf(hostile));
        },
      ),
      { numRuns: 1000, seed: 1 },
    );
  });

  test("a password's own signs stay, and the rest of it goes", () => {
    expect(withoutMasks(maskSecrets("PASSWORD='Xk9&mQ2z;vL7p' ./run"))).toBe("PASSWORD='§&§;§' ./run");
  });
});

test("one masker tells secrets apart, and from a mask that was typed", () => {
  const mask = createMasker();
  expect(mask([TOKEN, MASK, githubToken(1), TOKEN])).toEqual([
    "‹masked GitHub token 2›",
    MASK,
    "‹masked GitHub token 3›",
    "‹masked GitHub token 2›",
  ]);
  expect(mask(githubToken(1))).toBe("‹masked GitHub token 3›");
});
