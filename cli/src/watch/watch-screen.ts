import { overviewOf } from "@askthread/task-history";
import { indented } from "../table.ts";
import type { Row } from "./blocks.ts";
import { moreOf, statusRows } from "./dialog-rows.ts";
import type { Dialog, Feed, SlashCommand } from "./feed.ts";
import { type Layout, layOut } from "./layout.ts";
import { Prompt } from "./prompt.ts";
import { Search } from "./search.ts";
import { taskBlocks } from "./task-blocks.ts";
import type { KeyPress, Screen, Size, Terminal } from "./terminal.ts";
import { type Area, Viewport } from "./viewport.ts";
import { drawFrame, PANE_INSET } from "./views.tsx";

/** With fewer rows than this, an open card takes the mini view's. */
const ROWS_FOR_CARD_AND_TASKS = 16;

const isComment = (line: string) => !/^(\/\w*)?$/.test(line);

/** History, mini view, separator, status and input. It decides which of them a key is for. */
export class WatchScreen implements Screen {
  readonly #feed: Feed;
  readonly #terminal: Pick<Terminal, "redraw" | "quit">;
  readonly #prompt: Prompt;
  readonly #search = new Search();
  readonly #history = new Viewport({ followsEnd: true });
  readonly #pane = new Viewport({ followsEnd: false });
  #isPaneOpen = false;
  #paneHasFocus = false;
  #size: Size = { columns: 0, rows: 0 };

  constructor(feed: Feed, terminal: Pick<Terminal, "redraw" | "quit">) {
    this.#feed = feed;
    this.#terminal = terminal;
    this.#prompt = new Prompt({
      commands: () => [...feed.commands, ...this.#commands],
      mentions: () => feed.mentions,
      send: (line) => this.#send(line),
      onChange: () => {
        // A dialog that a command has just opened gets the keys.
        if (feed.dialog) this.#handOver(feed.dialog);
        terminal.redraw();
      },
    });
  }

  readonly #commands: SlashCommand[] = [
    { name: "search", argument: "TEXT", hint: "find text in the history", run: (text) => this.#find(text) },
    { name: "next", hint: "go to the next older match", run: () => this.#advance("older") },
    { name: "previous", hint: "go back to a newer match", run: () => this.#advance("newer") },
    { name: "top", hint: "go to the start", run: () => void this.#history.showTop() },
    { name: "bottom", hint: "go to the end, and follow", run: () => void this.#history.showEnd() },
    { name: "tasks", hint: "open or close the task list", run: () => void this.#togglePane() },
    { name: "quit", hint: "leave", run: () => void this.#terminal.quit() },
  ];

  press(key: KeyPress, size: Size): void {
    this.#size = size;
    this.#prompt.notice = undefined;
    this.#route(key);
    this.#feed.setTyping?.(this.#prompt.text !== "");
  }

  #route(key: KeyPress): void {
    const { dialog } = this.#feed;
    if (!dialog && this.#prompt.pressInPopup(key)) return;
    if (key.name === "ctrl+t") this.#togglePane();
    else if (key.name === "pageup" || key.name === "pagedown") this.#scroll(key.name);
    else if (dialog && (!this.#paneHasFocus || key.text)) {
      this.#paneHasFocus = false;
      dialog.press(key);
    } else if (key.name === "escape") this.#stepBack();
    else if (key.name === "tab") this.#paneHasFocus = this.#isPaneOpen && !this.#paneHasFocus;
    else if (key.name === "up" || key.name === "down") this.#scroll(key.name);
    else if (!dialog) this.#prompt.press(key);
  }

  draw(size: Size) {
    this.#size = size;
    const layout = this.#layout;
    const area = this.#historyArea(layout);
    const { dialog } = this.#feed;
    dialog?.scrollToFocus(area);
    return drawFrame({
      columns: size.columns,
      layout,
      history: this.#viewport.rows(area),
      highlight: this.#search.words,
      pane: this.#isPaneOpen ? this.#drawPane(layout) : undefined,
      more: dialog ? moreOf(dialog, area) : "",
      status: this.#status,
      keys: this.#keys,
      popup: this.#prompt.popup,
      line: (dialog ?? this.#prompt).line,
      placeholder: (dialog ?? this.#feed).placeholder,
    });
  }

  lastWords(): string {
    const typed = this.#feed.post && this.#prompt.text.trim();
    const comment = typed && isComment(typed) && `Not sent:\n${indented(typed)}`;
    const sending = this.#prompt.sending.trim();
    const inDoubt = isComment(sending) && `Perhaps not sent:\n${indented(sending)}`;
    return [this.#feed.unsent, inDoubt, comment].filter(Boolean).join("\n");
  }

  get #layout(): Layout {
    const tasks = this.#feed.dialog && this.#size.rows < ROWS_FOR_CARD_AND_TASKS ? [] : this.#feed.tasks;
    return layOut(
      this.#size,
      tasks,
      this.#prompt.popup.choices.length,
      this.#isPaneOpen,
      this.#status.length,
    );
  }

  get #viewport(): Viewport {
    return this.#feed.dialog?.viewport ?? this.#history;
  }

  get #keys(): string {
    if (this.#paneHasFocus) return "↑↓ scroll · Tab other side · Ctrl-T close";
    return this.#feed.dialog ? "↑↓ move · PgUp PgDn scroll · Esc back" : "Ctrl-T tasks · Ctrl-C quit";
  }

  get #status(): Row[] {
    const { dialog } = this.#feed;
    if (dialog) return statusRows(dialog.status, this.#size);
    const scrolled = this.#history.isAtEnd ? [] : ["scrolled back"];
    return [
      this.#prompt.notice ?? {
        text: [this.#feed.status, ...scrolled, this.#feed.title].join(" · "),
        tone: "plain",
      },
    ];
  }

  #historyArea({ historyColumns, historyRows, paneColumns }: Layout): Area {
    return {
      list: this.#feed.dialog?.list ?? this.#feed.history,
      width: historyColumns - (paneColumns > 0 ? 1 : 0),
      height: historyRows,
    };
  }

  /** The pane's first row is its heading. */
  #paneArea({ paneColumns, historyRows }: Layout): Area {
    return {
      list: taskBlocks(this.#feed.tasks),
      width: paneColumns - PANE_INSET,
      height: Math.max(0, historyRows - 1),
    };
  }

  #drawPane(layout: Layout) {
    const area = this.#paneArea(layout);
    const { completed, total } = overviewOf(this.#feed.tasks).progress;
    const { above, below } = this.#pane.overflow(area);
    const title = this.#feed.tasks.length > 0 ? `Tasks ${completed}/${total} done` : "No tasks yet";
    const heading = `${title} ${above ? "↑" : ""}${below ? "↓" : ""}`;
    return { heading, hasFocus: this.#paneHasFocus, rows: this.#pane.rows(area) };
  }

  #scroll(key: string): void {
    const layout = this.#layout;
    const area = this.#paneHasFocus ? this.#paneArea(layout) : this.#historyArea(layout);
    const distance = key.startsWith("page") ? Math.max(1, area.height - 1) : 1;
    (this.#paneHasFocus ? this.#pane : this.#viewport).scroll(
      area,
      key.endsWith("up") ? -distance : distance,
    );
  }

  /** What was typed while the dialog was loading was meant for it, and must not become a comment later. */
  #handOver(dialog: Dialog): void {
    this.#paneHasFocus = false;
    dialog.takeTypeAhead(this.#prompt.text);
    this.#prompt.line = { before: "", after: "" };
    this.#feed.setTyping?.(false);
  }

  #togglePane(): void {
    this.#isPaneOpen = !this.#isPaneOpen;
    this.#paneHasFocus = this.#isPaneOpen;
  }

  #stepBack(): void {
    if (this.#isPaneOpen) {
      this.#togglePane();
    } else {
      this.#search.start("");
      this.#history.showEnd();
    }
  }

  #send(line: string) {
    if (line === "") return this.#search.query ? this.#advance("older") : undefined;
    if (!this.#feed.post) return this.#find(line);
    this.#history.showEnd();
    return this.#feed.post(line);
  }

  #find(text: string): string {
    this.#search.start(text);
    return this.#advance("older");
  }

  #advance(direction: "older" | "newer"): string {
    return this.#search.advance(direction, this.#historyArea(this.#layout), this.#history);
  }
}
