// A bubblewrap sandbox with no network but its own loopback, and nothing of this machine's homes or environment.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { programs } from "../../support/programs.ts";

const REPOSITORY = path.resolve(import.meta.dirname, "../../..");
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const ETC = {
  passwd: "user:x:1000:1000::/nonexistent:/bin/bash\n",
  group: "user:x:1000:\n",
  hosts: "127.0.0.1 localhost\n",
};

export type Outcome = { exitCode: number | null; signal: string | null; stdout: string; stderr: string };
export type RunOptions = {
  cwd?: string;
  env?: Record<string, string>;
  /** All of its standard input. With null that stays open, for `write`. */
  input?: string | null;
};
/** Resolves once the command has ended, and never rejects: look at `exitCode`. */
export type Running = Promise<Outcome> & {
  output(): string;
  write(text: string): void;
  kill(signal?: string): void;
};

function bubblewrapArguments(root: string, programFolders: string[]): string[] {
  const readOnly = [...SYSTEM, process.execPath, REPOSITORY, ...programFolders];
  return [
    ["--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--clearenv"],
    ["--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...readOnly.map((place) => ["--ro-bind-try", place, place]),
    ...Object.keys(ETC).map((name) => ["--ro-bind", path.join(root, name), `/etc/${name}`]),
    ["--bind", root, root, "--chdir", root, "--setenv", "NODE_CHANNEL_FD", "3"],
  ].flat();
}

/** `root` is the one folder that both sides can write, and has the same path on both. */
export function openSandbox(programFolders: string[]) {
  // Codex treats a home under /tmp unlike a real one.
  const root = fs.realpathSync(fs.mkdtempSync("/var/tmp/askthread-sealed-"));
  for (const [name, text] of Object.entries(ETC)) fs.writeFileSync(path.join(root, name), text);
  const first = spawn(
    programs.bubblewrap.found,
    [
      ...bubblewrapArguments(root, programFolders),
      process.execPath,
      path.join(import.meta.dirname, "inside.mjs"),
    ],
    { stdio: ["ignore", "inherit", "inherit", "ipc"], env: {} },
  );
  const closed = once(first, "exit");
  const listeners = [];
  first.on("message", (message) => listeners[message.id](message));
  const send = (message) => first.send(message, () => {});

  function order(name: string, details: object, onOutput?) {
    const id = listeners.length;
    const done = new Promise((resolve) => {
      listeners.push((message) => ("done" in message ? resolve(message.done) : onOutput(message)));
      closed.then(() => resolve({ exitCode: null, signal: "SIGKILL" }));
    });
    send({ order: name, id, ...details });
    return { id, done };
  }

  function run(command: string, args: string[], { cwd = root, env = {}, input = "" }: RunOptions): Running {
    const written = { stdout: "", stderr: "" };
    const { id, done } = order("start", { command, args, cwd, env }, ({ stream, text }) => {
      written[stream] += text;
    });
    const write = (text: string) => send({ order: "write", id, text });
    if (input !== null) {
      write(input);
      send({ order: "endInput", id });
    }
    return Object.assign(
      done.then((ending) => ({ ...ending, ...written })),
      {
        output: () => written.stdout + written.stderr,
        write,
        kill: (signal = "SIGTERM") => send({ order: "kill", id, signal }),
      },
    );
  }

  return {
    root,
    run,
    /** Joins a port or socket file inside to another. Resolves with the address that listens. */
    join: (from: number | string, to: number | string) => order("join", { from, to }).done,
    /** Ends every process inside. */
    async close() {
      if (first.connected) first.disconnect();
      await closed;
      await fs.promises.rm(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Sandbox = ReturnType<typeof openSandbox>;
