import type { CardPanel } from "../answerer/card-panel.ts";
import type { Row } from "../watch/blocks.ts";
import { moreOf, statusRows } from "../watch/dialog-rows.ts";
import { layOut } from "../watch/layout.ts";
import type { KeyPress, Screen, Size } from "../watch/terminal.ts";
import { drawFrame } from "../watch/views.tsx";

/** The cards that the screen goes through. */
export type Turns = {
  readonly panel: CardPanel | undefined;
  readonly position: string;
  /** Why the next card couldn't be shown. */
  problem: string | undefined;
  readonly lastWords: string;
  /** Takes a key's text while a card is loading, and says whether it did. */
  holdsKey(text: string): boolean;
  turn(step: 1 | -1): void;
};

const NO_BLOCKS = { first: 0, blocks: [] };

/** One card, with the whole terminal to itself. */
export class InboxScreen implements Screen {
  readonly #turns: Turns;

  constructor(turns: Turns) {
    this.#turns = turns;
  }

  press(key: KeyPress, size: Size): void {
    const turns = this.#turns;
    const { name } = key;
    if (turns.holdsKey(name === "return" || name === "enter" ? "\n" : key.text)) return;
    turns.problem = undefined;
    if (name === "ctrl+n" || name === "ctrl+p") turns.turn(name === "ctrl+n" ? 1 : -1);
    else if (name === "pageup" || name === "pagedown") {
      const { area } = this.#layOut(size);
      turns.panel?.viewport.scroll(area, Math.max(1, area.height - 1) * (name === "pageup" ? -1 : 1));
    } else turns.panel?.press(key);
  }

  draw(size: Size) {
    const { panel } = this.#turns;
    const { status, layout, area } = this.#layOut(size);
    panel?.scrollToFocus(area);
    return drawFrame({
      columns: size.columns,
      layout,
      history: panel?.viewport.rows(area) ?? [],
      more: panel ? moreOf(panel, area) : "",
      status,
      keys: `Ctrl-N next · Ctrl-P back · ${panel?.isTyping ? "Ctrl-C quits" : "Esc leaves"}`,
      line: panel?.line,
      placeholder: panel ? panel.placeholder || "Ctrl-N goes to the next card" : "",
    });
  }

  lastWords(): string {
    return this.#turns.lastWords;
  }

  get #status(): Row {
    const { panel, position, problem } = this.#turns;
    if (problem) return { text: `${problem} Ctrl-C quits.`, tone: "bad" };
    if (!panel) return { text: "Loading…", tone: "faint" };
    const { text, tone } = panel.status;
    return { text: `${position} · ${text}`, tone };
  }

  #layOut(size: Size) {
    const status = statusRows(this.#status, size);
    const layout = layOut(size, [], 0, false, status.length);
    const list = this.#turns.panel?.list ?? NO_BLOCKS;
    return { status, layout, area: { list, width: size.columns, height: layout.historyRows } };
  }
}
