// Measures the secret rules: misses on made-up secrets, false alarms on ordinary text, and cost on hostile text.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { maskSecrets } from "../../packages/secrets/src/index.ts";
import { samplesFrom } from "../../packages/secrets/src/testing/samples.ts";

const SEEDS = 1000;
const MEBIBYTE = 2 ** 20;
/** Between the cost of a mebibyte and that of an eighth, which is 8 where cost is linear. */
const MOST_GROWTH = 24;

/** Each is repeated. It starts a match that fails late, or it is a secret. */
const HOSTILE = [
  ..."a|A1|a\u200B|a*|a`|\\|\\n|token=|token=a.|password='|PASSWORD=a1@a.|_KEY=|://a:|://a:b@|Bearer |Basic ".split(
    "|",
  ),
  ..."curl -u |mysql -p| --token|sk-|SG.|xoxb-1-|eyJ|eyJaaaaaaaa.|ghp_|askthread_|ops_ey|a-…|‹masked ".split(
    "|",
  ),
  ..."token |Cookie: a; |Cookie: sid|password '|npm_|“a".split("|"),
  `SG.${"a".repeat(128)}.${"a".repeat(300)} `,
  `token=${"a.".repeat(1000)}A `,
  `-----BEGIN ${"PRIVATE"} KEY----- A `,
  `ghp_${"aB3".repeat(12)} `,
];

function reportMisses() {
  const misses = new Map<string, number>();
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const [name, [before, secret, after = ""]] of Object.entries(samplesFrom(seed))) {
      const left = maskSecrets(before + secret + after).replace(/‹.*?›/g, "");
      // A few characters at an end, such as a last full stop, give nothing away.
      if (left.length > before.length + after.length + 6) misses.set(name, (misses.get(name) ?? 0) + 1);
    }
  }
  const formats = Object.keys(samplesFrom(0)).length;
  const total = [...misses.values()].reduce((sum, count) => sum + count, 0);
  console.log(
    `Missed ${total} of ${formats * SEEDS} secrets in ${formats} formats`,
    Object.fromEntries(misses),
  );
}

function millisecondsFor(text: string): number {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    maskSecrets(text);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function reportAlarms(files: string[]) {
  const texts = files.map((file) => readFileSync(file, "utf8"));
  let alarms = 0;
  texts.forEach((text, index) => {
    const lines = new Set(text.split("\n"));
    for (const line of maskSecrets(text).split("\n")) {
      if (lines.has(line)) continue;
      alarms++;
      const at = line.indexOf("‹masked");
      console.log(`  ${files[index]}: ${line.slice(Math.max(0, at - 50), at + 50).trim()}`);
    }
  });
  const all = texts.join("\n");
  console.log(`${alarms} alarms in ${all.split("\n").length} lines of ${files.length} files`);
  console.log(`Ordinary text: ${millisecondsFor(all.slice(0, MEBIBYTE)).toFixed(0)} ms for a mebibyte`);
}

function reportCost() {
  const costs = HOSTILE.map((piece) => {
    const text = piece.repeat(MEBIBYTE / piece.length);
    const whole = millisecondsFor(text);
    return { piece: piece.slice(0, 24), whole, growth: whole / millisecondsFor(text.slice(0, MEBIBYTE / 8)) };
  });
  for (const { piece, whole } of costs.sort((left, right) => right.whole - left.whole).slice(0, 5))
    console.log(`Hostile text: ${whole.toFixed(0)} ms for a mebibyte of ${JSON.stringify(piece)}`);
  for (const { piece } of costs.filter(({ whole, growth }) => growth > MOST_GROWTH && whole > 100)) {
    console.log(`Not linear: ${JSON.stringify(piece)}`);
    process.exitCode = 1;
  }
}

const named = process.argv.slice(2);
const tracked = execFileSync("git", ["ls-files"], { encoding: "utf8" }).split("\n");
reportMisses();
reportAlarms(
  named.length > 0 ? named : tracked.filter((file) => /\.(md|tsx?|mjs|json|ya?ml|sql|py|sh)$/.test(file)),
);
reportCost();
