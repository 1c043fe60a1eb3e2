import { openSync } from "node:fs";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { ReadStream } from "node:tty";
import { renderToString } from "ink";
import type { ReactNode } from "react";
import { KeyPace } from "./key-pace.ts";

const CSI = "\u001B[";
// The alternate screen, marked pastes, and no wrapping where the terminal finds a line wider than we do.
const ENTER = `${CSI}?1049h${CSI}?2004h${CSI}?7l`;
const LEAVE = `${CSI}?7h${CSI}?2004l${CSI}?25h${CSI}?1049l`;
const ESCAPE_KEY_MS = 50;
const NEWS_FRAME_MS = 50;
/** Drawing news takes at most a tenth of the time, which leaves the rest for reading a long history. */
const NEWS_REST_FACTOR = 10;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export type Size = { columns: number; rows: number };

export type KeyPress = {
  /** Like "up", "return" or "ctrl+t". */
  name: string;
  /** What the key types. A paste is one key, and all of it is text. */
  text: string;
  isPaste?: boolean;
  /** It came before the last key's effect was drawn. */
  isAhead?: boolean;
  /** It came as soon after the last key as the letters of a word do. */
  isClose?: boolean;
};

/** A view that fills the terminal. The cursor is on the last row, or hidden. */
export type Screen = {
  draw(size: Size): { view: ReactNode; cursorColumn?: number };
  press(key: KeyPress, size: Size): void;
  /** Printed when the terminal is handed back, since the view vanishes then. Safe to print. */
  lastWords?(): string;
};

function openKeyboard(): ReadStream {
  if (process.stdin.isTTY) return process.stdin;
  // Standard input carries the history.
  return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
}

/**
 * Ink lays out each frame, and only the rows that changed are written. Ink's own `render` would
 * wipe the whole terminal, scrollback included, for every frame of a full-height view.
 */
export class Terminal {
  readonly pace = new KeyPace();
  /** Work to finish once the terminal is handed back, before the process ends. It must not fail. */
  beforeExit: (() => Promise<void>) | undefined;
  readonly #keyboard = openKeyboard();
  #screen: Screen | undefined;
  #cover: Screen | undefined;
  #isQuitting = false;
  #isClosed = false;
  #painted: string[] = [];
  #newsTimer: NodeJS.Timeout | undefined;
  #keyFrame: NodeJS.Immediate | undefined;
  #paste: string | undefined;
  #lastFrameMs = 0;

  constructor() {
    process.stdout.write(ENTER);
    process.once("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.quit);
    // Node reads the time-out from the interface that it is given, and needs nothing else of it.
    emitKeypressEvents(this.#keyboard, { escapeCodeTimeout: ESCAPE_KEY_MS } as unknown as Interface);
    this.#keyboard.setRawMode(true).on("keypress", (text, key) => this.#press(text ?? "", key));
    process.stdout.on("resize", () => {
      this.#painted = [];
      this.#paint();
    });
  }

  show(screen: Screen): void {
    this.#screen = screen;
    this.#paint();
  }

  /** Shows `cover` in place of the screen, or the screen again. Text that is typed meanwhile goes to the screen. */
  cover(cover: Screen | undefined): void {
    this.#cover = cover;
    this.#paint();
  }

  get isQuitting(): boolean {
    return this.#isQuitting;
  }

  readonly redraw = (): void => {
    this.#newsTimer ??= setTimeout(
      () => this.#paint(),
      Math.max(NEWS_FRAME_MS, this.#lastFrameMs * NEWS_REST_FACTOR),
    );
  };

  /** Hands the terminal back as it was. */
  readonly close = (): void => {
    if (this.#isClosed) return;
    const words = this.#screen?.lastWords?.();
    this.#isClosed = true;
    // A terminal that has hung up refuses to change its mode.
    this.#keyboard
      .on("error", () => {})
      .setRawMode(false)
      .destroy();
    process.stdout.write(words ? `${LEAVE}${words}\n` : LEAVE);
  };

  /** Lets another program, such as an editor, have the terminal while `run` waits for it. */
  lend<T>(run: () => T): T {
    this.#keyboard.setRawMode(false);
    process.stdout.write(LEAVE);
    try {
      return run();
    } finally {
      process.stdout.write(ENTER);
      this.#keyboard.setRawMode(true);
      this.#painted = [];
    }
  }

  readonly quit = (): void => {
    if (this.#isQuitting) return;
    if (!this.beforeExit) process.exit();
    this.#isQuitting = true;
    this.close();
    void this.beforeExit().then(() => process.exit());
  };

  get #size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  #press(text: string, { name = "", sequence = "", ctrl, meta, shift }: Key): void {
    if (ctrl && name === "c") this.quit();
    if (name === "paste-start") this.#paste = "";
    else if (name === "paste-end") {
      const pasted = (this.#paste ?? "").replace(/\r\n?/g, "\n");
      this.#paste = undefined;
      this.#deliver({ name: "", text: pasted, isPaste: true });
    } else if (this.#paste !== undefined) this.#paste += sequence;
    else {
      const isBackTab = shift && name === "tab";
      const modifier = ctrl ? "ctrl+" : meta && name !== "escape" ? "alt+" : isBackTab ? "shift+" : "";
      this.#deliver({ name: modifier + name, text: /\p{Cc}/u.test(text) ? "" : text });
    }
  }

  #deliver(key: KeyPress): void {
    if (this.#isClosed) return;
    const isText = key.text !== "" || key.name === "backspace";
    (isText ? this.#screen : (this.#cover ?? this.#screen))?.press(
      { ...key, isClose: this.pace.press(), isAhead: this.#keyFrame !== undefined },
      this.#size,
    );
    this.#keyFrame ??= setImmediate(() => this.#paint());
  }

  #paint(): void {
    clearTimeout(this.#newsTimer);
    clearImmediate(this.#keyFrame);
    this.#newsTimer = undefined;
    this.#keyFrame = undefined;
    const screen = this.#cover ?? this.#screen;
    if (!screen || this.#isClosed) return;
    const start = performance.now();
    const size = this.#size;
    const { view, cursorColumn } = screen.draw(size);
    const lines = renderToString(view, { columns: size.columns }).split("\n");
    const rows = Array.from({ length: size.rows }, (_, row) => lines[row] ?? "");
    const changes = rows.map((line, row) =>
      line === this.#painted[row] ? "" : `${CSI}${row + 1};1H${CSI}2K${line}`,
    );
    const cursor = cursorColumn === undefined ? "" : `${CSI}${size.rows};${cursorColumn + 1}H${CSI}?25h`;
    process.stdout.write(`${CSI}?25l${changes.join("")}${cursor}`);
    this.#painted = rows;
    this.#lastFrameMs = performance.now() - start;
  }
}

export async function inTerminal(run: (terminal: Terminal) => Promise<void>): Promise<void> {
  const terminal = new Terminal();
  try {
    await run(terminal);
  } catch (error) {
    if (terminal.isQuitting) return;
    // Otherwise the message would vanish with the alternate screen.
    terminal.close();
    await terminal.beforeExit?.();
    throw error;
  }
}
