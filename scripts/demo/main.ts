// `npm run demo`: a throwaway server with realistic cards, and agents that reply. It leaves nothing behind.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { execaNode } from "execa";
import open from "open";
import { createClient } from "../../packages/client/src/index.ts";
import { playPastMonth } from "./past-month.ts";
import { replyToWakes } from "./replying-agent.ts";
import type { Demo, Seed } from "./seed.ts";

const { values: flags } = parseArgs({
  options: { "no-open": { type: "boolean" }, port: { type: "string", default: "0" } },
});

const dataDir = mkdtempSync(path.join(tmpdir(), "askthread-demo-"));
const read = (name: string) => readFileSync(path.join(dataDir, name), "utf8").trim();
const ending = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => ending.abort());

// The demo must never reach a real database, chat service or model that the shell is set up for.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(ASKTHREAD_|DATABASE_URL$)/.test(name)),
);
const serve = () =>
  execaNode("dist/cli.js", ["serve", "--data-dir", dataDir, "--port", flags.port], {
    // Its seeds answer cards with owner.key.
    env: { ...env, ASKTHREAD_TRUST_DATA_DIR: "true" },
    extendEnv: false,
    nodeOptions: [],
    stderr: "inherit",
    cancelSignal: ending.signal,
    reject: false,
  });

/** The server prints a sign-in link once it is ready. */
async function ready(server: ReturnType<typeof serve>): Promise<void> {
  for await (const line of createInterface(server.stdout)) if (line.includes("/sign-in#")) return;
  throw new Error("The demo's server didn't start.");
}

function createDemo(keys: Map<string, string>): Demo {
  const { url } = JSON.parse(read("server.json"));
  const owner = createClient({ url, apiKey: read("owner.key") });
  const reply = (apiKey: string) => void replyToWakes(createClient({ url, apiKey }), ending.signal);
  for (const key of keys.values()) reply(key);

  async function hire(name: string): Promise<string> {
    const { token } = await owner.agents.createKey((await owner.agents.create({ name })).id);
    keys.set(name, token);
    reply(token);
    return token;
  }

  const agent: Demo["agent"] = async (name, askerLabel) =>
    createClient({ url, apiKey: keys.get(name) ?? (await hire(name)), askerLabel });
  return { url, dataDir, owner, agent, ending: ending.signal };
}

let server: ReturnType<typeof serve> | undefined;
try {
  const keys = await playPastMonth(dataDir, ending.signal);
  server = serve();
  await ready(server);
  const demo = createDemo(keys);
  await demo.owner.companies.update({ name: "Trailhead Supply" });
  for (const file of readdirSync(new URL("seeds", import.meta.url)).sort()) {
    const { default: seed }: { default: Seed } = await import(`./seeds/${file}`);
    await seed(demo);
  }
  const { url } = await demo.owner.me.createSignInLink();
  console.log(
    `The demo is ready. Sign in with this link:\n\n  ${url}\n\nCtrl+C ends it and deletes its data.`,
  );
  // A link works once, so the browser gets one of its own.
  if (!flags["no-open"]) await open((await demo.owner.me.createSignInLink()).url);
  await server;
} finally {
  ending.abort();
  await server;
  rmSync(dataDir, { recursive: true, force: true });
}
