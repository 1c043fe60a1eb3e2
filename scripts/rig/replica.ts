import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./ports.ts";

/** One `askthread serve` process, which is killed and started again on the same port. */
export async function createReplica(dataDir: string, settings: NodeJS.ProcessEnv) {
  const port = await freePort();
  let child: ChildProcess | undefined;
  let log = "";

  const isRunning = () => child?.exitCode === null && child.signalCode === null;

  return {
    url: `http://127.0.0.1:${port}`,

    async start(): Promise<void> {
      const env = { ...settings, ASKTHREAD_RATE_LIMIT: "0", ASKTHREAD_TRUST_DATA_DIR: "true" };
      const started = spawn(
        process.execPath,
        ["dist/cli.js", "serve", "--data-dir", dataDir, "--port", String(port)],
        { env },
      );
      child = started;
      started.stderr.on("data", (chunk) => {
        log = (log + chunk).slice(-4000);
      });
      await Promise.race([once(started.stdout, "data"), once(started, "exit")]);
      started.stdout.resume();
      this.checkAlive();
    },

    /** A server must survive everything here but being killed. */
    checkAlive(): void {
      if (!isRunning()) throw new Error(`A server stopped by itself. The end of its log:\n${log}`);
    },

    pid: () => child?.pid,

    async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
      if (!child || !isRunning()) return;
      child.kill(signal);
      await once(child, "exit");
    },
  };
}

export type Replica = Awaited<ReturnType<typeof createReplica>>;
