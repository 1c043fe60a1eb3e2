// The entry of every npm script that must work on a fresh clone. It uses nothing but Node:
// it installs and builds what is missing or out of date, then runs the task.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const PNPM = "pnpm@10.34.10";
const BUILD_INPUTS = [
  "packages",
  "server",
  "ui",
  "cli",
  "skills",
  "scripts",
  "package.json",
  "pnpm-lock.yaml",
];
const NOT_A_BUILD_INPUT = /^(node_modules|dist|storybook-static)$|\.(test|stories)\.tsx?$/;

const root = path.dirname(import.meta.dirname);
const [task, ...args] = process.argv.slice(2);

/**
 * @param {string} command
 * @param {string[]} commandArgs
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function run(command, commandArgs, { env, ...options } = {}) {
  const { status, error } = spawnSync(command, commandArgs, {
    cwd: root,
    stdio: "inherit",
    ...options,
    env: { ...process.env, ...env },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Progress goes to stderr, so that `npm pack` and `npm start` keep a clean stdout. */
const quietly = { stdio: /** @type {import("node:child_process").StdioOptions} */ (["ignore", 2, 2]) };

/** @param {string} entry @returns {string[]} */
function filesUnder(entry) {
  const stat = fs.statSync(entry, { throwIfNoEntry: false });
  if (!stat || NOT_A_BUILD_INPUT.test(path.basename(entry))) return [];
  if (!stat.isDirectory()) return [entry];
  return fs.readdirSync(entry).flatMap((name) => filesUnder(path.join(entry, name)));
}

/**
 * Runs `step` unless the stamp file shows that it has already run on these very inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} step
 */
function unlessCurrent(stamp, inputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(path.join(root, input)))) {
    hash.update(path.relative(root, file)).update(fs.readFileSync(file));
  }
  const digest = hash.digest("hex");
  const stampFile = path.join(root, stamp);
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, "utf8") === digest) return;
  step();
  fs.writeFileSync(stampFile, digest);
}

const install = () =>
  unlessCurrent("node_modules/.installed", ["pnpm-lock.yaml"], () =>
    run("npx", ["--yes", PNPM, "install", "--frozen-lockfile", "--prod=false"], {
      ...quietly,
      shell: process.platform === "win32",
      // An install from git hands its own npm settings down. npx fails on those of a global one,
      // and with `force` pnpm downloads every package again, for every platform.
      env: {
        CI: "true",
        npm_config_global: "false",
        npm_config_location: "project",
        npm_config_force: "false",
      },
    }),
  );

const typescript = (/** @type {string} */ file) => ["--import", "tsx", file];

const build = () =>
  unlessCurrent("dist/.built", BUILD_INPUTS, () =>
    run(process.execPath, typescript("scripts/build.ts"), { ...quietly, env: { NODE_ENV: "production" } }),
  );

// pnpm runs `prepare` during the install that this script started.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

install();
if (task !== "install") build();

if (task === "start") {
  // In this process, so that signals reach the server.
  process.argv.splice(2, 1, "serve");
  await import(pathToFileURL(path.join(root, "dist/cli.js")).href);
} else if (task === "prepare") {
  // An install from git prepares twice.
  unlessCurrent("dist/.typed", BUILD_INPUTS, () =>
    run(process.execPath, typescript("scripts/build-types.ts"), quietly),
  );
} else if (task === "test") {
  run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...args], { env: { NODE_ENV: "test" } });
} else if (task?.endsWith(".ts")) {
  run(process.execPath, [...typescript(task), ...args]);
}
