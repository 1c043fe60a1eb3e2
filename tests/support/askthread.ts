// Runs the built `askthread` command, as a user would.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { callerAt } from "../../server/src/testing/caller.ts";
import { keyFromLink } from "../../server/src/testing/signing-in.ts";
import { createTestDatabase } from "../../server/src/testing/test-database.ts";

export const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");

/** Nothing of this machine's own settings, keys or home directory gets through. */
const bareEnv = (home) => ({ PATH: process.env.PATH, HOME: home, ASKTHREAD_DATA_DIR: home, NO_COLOR: "1" });

/**
 * Starts `askthread serve` on a new database: `engine` is "embedded" or "postgres".
 * Pass another server's `database` for a replica.
 */
export async function serve({
  engine = "embedded",
  env = {},
  args = [],
  database: shared = undefined,
  command = CLI,
  signIn = true,
} = {}) {
  const database = shared ?? (await createTestDatabase(engine, { forServer: true }));
  const { dataDir } = database;
  const commandEnv = bareEnv(dataDir);
  let child;
  let output = "";
  let url;

  /** Starts it again on the same port. Resolves with the sign-in link that it prints, if any. */
  async function start() {
    const port = url ? new URL(url).port : "0";
    child = execa(process.execPath, [command, "serve", "--port", port, ...args], {
      env: { ...commandEnv, ...database.env, ...env },
      extendEnv: false,
      reject: false,
      buffer: false,
      forceKillAfterDelay: 30_000,
    });
    const from = output.length;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
      });
    }
    const exited = child.then(() => "exited");
    while (!/running at \S+,/.test(output.slice(from))) {
      if ((await Promise.race([once(child.stdout, "data"), exited])) === "exited") {
        throw new Error(`The server did not start:\n${output.slice(from)}`);
      }
    }
    url = /running at (\S+),/.exec(output.slice(from))[1];
    return /Sign in: (\S+)/.exec(output.slice(from))?.[1];
  }

  /** Resolves with the process's result once it has gone. */
  function kill(signal = "SIGKILL") {
    child.kill(signal);
    return child;
  }

  const signInUrl = await start();
  const read = (file) => readFileSync(path.join(dataDir, file), "utf8").trim();
  const callerFor = (file) => callerAt(url, read(file));

  /** What `askthread login` gets a person who can see the server's output. */
  async function newSignInUrl() {
    const from = output.length;
    const operator = callerAt(url, JSON.parse(read("server.json")).operatorToken);
    const reply = await operator.post("/operator/sign-in-links", {});
    while (reply.printed && !/Sign in: \S+\n/.test(output.slice(from))) await once(child.stdout, "data");
    return reply.url ?? /Sign in: (\S+)/.exec(output.slice(from))[1];
  }

  return {
    url,
    signInUrl,
    dataDir,
    database,
    /** For a command that should find this server and its agent's key. */
    env: commandEnv,
    /** The owner in person, with a key that they made on the board. */
    owner: signIn ? callerAt(url, await keyFromLink(url, await newSignInUrl())) : undefined,
    ownerKeyFile: callerFor("owner.key"),
    newSignInUrl,
    agent: callerFor("agent.key"),
    output: () => output,
    pid: () => child.pid,
    /** Runs `askthread ...args` against this server. It never rejects: look at `exitCode`. */
    run: (commandArgs, options = {}) =>
      execa(process.execPath, [command, ...commandArgs], {
        cwd: dataDir,
        reject: false,
        ...options,
        env: { ...commandEnv, ...options.env },
        extendEnv: false,
      }),
    start,
    kill,
    async stop() {
      await kill("SIGKILL");
      if (!shared) await database.remove();
    },
  };
}
