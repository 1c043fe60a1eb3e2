// Each sample is what comes before a secret, the secret, and what follows it.
import { ALPHABETS, randomText } from "./index.ts";

type Sample = [before: string, secret: string, after?: string];

export function samplesFrom(seed: unknown): Record<string, Sample> {
  const from = (alphabet: string) => (length: number) => randomText(length, seed, alphabet);
  const [text, url, base64] = [from(ALPHABETS.base62), from(ALPHABETS.base64url), from(ALPHABETS.base64)];
  const [hex, digits, letters] = [from(ALPHABETS.hex), from(ALPHABETS.digits), from(ALPHABETS.letters)];
  const bare = (secret: string): Sample => ["Use ", secret, " for this."];
  const json = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64");
  const jwt = [{ alg: "HS256" }, { sub: text(12) }].map((part) => json(part).replace(/=+$/, "")).join(".");
  const pem = (edge: string) => `-----${edge} ${"PRIVATE"} KEY-----`;
  const keyLines = `MII${base64(61)}\n${base64(64)}\n${base64(22)}==`;
  const uuid = [8, 4, 4, 4, 12].map(hex).join("-");

  return {
    "Askthread key": bare(`askthread_agent_${url(43)}`),
    "Askthread sign-in link": ["Open http://127.0.0.1:4700/sign-in#", `askthread_link_${url(43)}`],
    "Askthread chat link code": ["https://t.me/acme_bot?start=", hex(32)],
    "webhook signing secret": bare(`whsec_${base64(43)}=`),
    "GitHub classic": bare(`ghp_${text(36)}`),
    "GitHub app": bare(`ghs_${text(36)}`),
    "GitHub fine-grained": bare(`github_pat_${text(22)}_${text(59)}`),
    GitLab: bare(`glpat-${url(19)}a`),
    npm: bare(`npm_${text(36)}`),
    PyPI: bare(`pypi-AgE${url(150)}`),
    "Docker Hub": bare(`dckr_pat_${url(26)}a`),
    "AWS access key": bare(`AKIA${from(ALPHABETS.base32)(16)}`),
    "AWS secret key": ["aws_secret_access_key = ", base64(40)],
    "Azure storage": ["AccountName=acme;AccountKey=", `${base64(86)}==`, ";EndpointSuffix=core.windows.net"],
    "Google API key": bare(`AIza${url(35)}`),
    "Google client secret": bare(`GOCSPX-${url(28)}`),
    "Google access token": bare(`ya29.${url(160)}`),
    OpenAI: bare(`sk-proj-${url(74)}${"T3Blbk"}FJ${url(73)}A`),
    Anthropic: bare(`sk-ant-api03-${url(93)}AA`),
    "Anthropic OAuth": bare(`sk-ant-oat01-${url(93)}AA`),
    OpenRouter: bare(`sk-or-v1-${hex(64)}`),
    Groq: bare(`gsk_${text(52)}`),
    "Hugging Face": bare(`hf_${letters(34)}`),
    Stripe: bare(`sk_live_${text(99)}`),
    Shopify: bare(`shpat_${hex(32)}`),
    SendGrid: bare(`SG.${url(22)}.${url(43)}`),
    Slack: bare(`xoxb-${digits(12)}-${digits(13)}-${text(24)}`),
    "Slack webhook": ["https://hooks.slack.com/", `services/T${digits(8)}/B${digits(10)}/${text(24)}`],
    Telegram: [`https://api.telegram.org/bot${digits(10)}:`, `AA${url(33)}`, "/getMe"],
    "Discord webhook": [`https://discord.com/api/webhooks/${digits(19)}/`, url(68)],
    Linear: bare(`lin_api_${text(40)}`),
    Notion: bare(`ntn_${digits(11)}${text(35)}`),
    Vault: bare(`hvs.${url(94)}a`),
    Databricks: bare(`dapi${hex(32)}`),
    Grafana: bare(`glsa_${text(32)}_${hex(8)}`),
    Vercel: bare(`vcp_${text(56)}`),
    "JSON web token": bare(`${jwt}.${url(43)}`),
    "private key": [`${pem("BEGIN")}\n`, keyLines, `\n${pem("END")}`],
    "private key in JSON": [`"${pem("BEGIN")}\\n`, keyLines.replaceAll("\n", "\\n"), `\\n${pem("END")}\\n"`],
    "bearer header": ['curl -H "Authorization: Bearer ', url(40), '" https://api.acme.test'],
    "token header": ["curl -H 'authorization: Token ", hex(40), "'"],
    "basic header": ["Authorization: Basic ", Buffer.from(`ann:${text(10)}`).toString("base64")],
    "key header": ['curl -H "X-Api-Key: ', text(32), '"'],
    variable: ["DD_API_KEY=", hex(32), " ./deploy"],
    "variable with a UUID": ['export HEROKU_API_KEY="', uuid, '"'],
    "JSON setting": ['{"clientSecret": "', text(24), '"}'],
    "YAML setting": ["auth_token: ", hex(32), "\n"],
    flag: ["vercel deploy --token ", text(24), " --prod"],
    query: ["https://api.acme.test/v1?access_token=", text(32), "&page=2"],
    "signed URL": ["https://acme.test/run?sv=1.0&sig=", url(43)],
    "password in a URL": ["psql postgres://app:", text(14), "@db.acme.test:5432/app"],
    "password without a user": ["redis://:", text(16), "@cache:6379"],
    "password variable": ["PGPASSWORD=", `${letters(7)}${digits(2)}`, " psql"],
    "password in SQL": ["ALTER USER app WITH PASSWORD '", `${letters(9)}${digits(2)}`, "';"],
    "password in XML": ["<password>", `${letters(9)}${digits(2)}`, "</password>"],
    "password in Japanese": ["パスワード：", `${letters(9)}${digits(2)}`, "です"],
    "token in Japanese": ["APIキーは", text(40), "です"],
    "token in a sentence": ["The API key is ", text(40), "."],
    "token in curly quotes": ["API_KEY=“", text(32), "”"],
    "header with no-break spaces": ["Authorization:\u00A0Bearer\u00A0", text(40)],
    "session cookie": ['curl -H "Cookie: theme=dark; sessionid=', text(32), '"'],
    "AWS setting": ["aws configure set aws_secret_access_key ", base64(40)],
    "curl user": ["curl -s -u ann:", text(12), " https://acme.test"],
    "mysql flag": ["mysql -u root -p", `${letters(8)}${digits(1)}`, " shop"],
  };
}
