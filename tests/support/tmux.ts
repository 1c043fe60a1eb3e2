import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const PRESS_AGAIN_MS = 4000;

type Check = string | RegExp | ((screen: string) => boolean);

type Options = { cwd: string; env?: Record<string, string>; columns?: number; rows?: number };

/** A shell command in a real terminal, on a tmux server of its own. `cwd` is also its home. */
export function openTerminal(command: string, { cwd, env, columns = 80, rows = 24 }: Options) {
  const socket = `${cwd}/${randomUUID().slice(0, 8)}.sock`;
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], {
      cwd,
      encoding: "utf8",
      env: { PATH: process.env.PATH, HOME: cwd, SHELL: "/bin/sh", LANG: "C.UTF-8", ...env },
    });
  // `cat` keeps the terminal open, so that what the command left behind can be read.
  tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, `${command}; echo "exit $?"; cat`);
  return driveTerminal(tmux);
}

/** Reads and types in the one session of the tmux server that `tmux` reaches. */
export function driveTerminal(tmux: (...args: string[]) => string) {
  const screen = () => tmux("capture-pane", "-p").replace(/\n$/, "");

  const press = (...keys: string[]) => void tmux("send-keys", ...keys);

  /** The screen's rows, once the screen passes the check. */
  async function until(check: Check, meanwhile = () => {}): Promise<string[]> {
    const passes = (text: string) => {
      if (typeof check === "function") return check(text);
      return typeof check === "string" ? text.includes(check) : check.test(text);
    };
    const deadline = Date.now() + PATIENCE_MS;
    // Each look starts a process, so a long wait looks less often.
    for (let pause = 10; ; await sleep(pause), pause = Math.min(pause * 1.3, 100)) {
      const text = screen();
      if (passes(text)) return text.split("\n");
      if (Date.now() > deadline) throw new Error(`The terminal never showed ${check}:\n${text}`);
      meanwhile();
    }
  }

  /** Coding agents discard a key that comes just as a prompt appears. A person would press it again. */
  function pressUntil(key: string, check: Check): Promise<string[]> {
    press(key);
    let pressedAt = Date.now();
    return until(check, () => {
      if (Date.now() - pressedAt < PRESS_AGAIN_MS) return;
      press(key);
      pressedAt = Date.now();
    });
  }

  return {
    screen,
    until,
    untilGone: (text: string) => until((shown) => !shown.includes(text)),
    press,
    pressUntil,
    type: (text: string) => void tmux("send-keys", "-l", "--", text),
    paste: (text: string) => void tmux("set-buffer", "--", text, ";", "paste-buffer", "-p"),
    resize: (width: number, height: number) =>
      void tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    title: () => tmux("display-message", "-p", "#{pane_title}").trim(),
    /** Closes the window on the command, and keeps the server for `close`. */
    hangUp: () => void tmux("respawn-pane", "-k", "cat"),
    close: () => void tmux("kill-server"),
  };
}
