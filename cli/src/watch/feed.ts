import type { Task } from "@askthread/task-history";
import type { BlockList, Row } from "./blocks.ts";
import type { EditedLine } from "./line-editor.ts";
import type { KeyPress } from "./terminal.ts";
import type { Area, Viewport } from "./viewport.ts";

export type Suggestion = { value: string; hint: string };

export type SlashCommand = {
  name: string;
  /** What must follow the name, such as "TEXT". */
  argument?: string;
  hint: string;
  /** Returns a line for the status row. What it throws is shown there too, and the input is kept. */
  run(argument: string): Promise<string | undefined> | string | undefined;
};

/** Takes the history's place and the keys, until it closes itself. The task views stay as they are. */
export type Dialog = {
  readonly list: BlockList;
  readonly viewport: Viewport;
  readonly status: Row;
  /** What the input row edits; without one, it shows the placeholder. */
  readonly line: EditedLine | undefined;
  readonly placeholder: string;
  press(key: KeyPress): void;
  takeTypeAhead(text: string): void;
  /** Called before each frame, with the room that the list has in it. */
  scrollToFocus(area: Area): void;
};

/** What `watch` is looking at: a file or an issue. */
export type Feed = {
  readonly title: string;
  readonly status: string;
  readonly history: BlockList;
  readonly tasks: readonly Task[];
  readonly placeholder: string;
  readonly commands: SlashCommand[];
  /** What `@` and `#` can be completed to. */
  readonly mentions: Suggestion[];
  /** Takes a line that is no command. Without it, such a line is searched for. */
  readonly post?: SlashCommand["run"];
  readonly dialog?: Dialog;
  /** What was typed into dialogs and never sent, safe to print. */
  readonly unsent?: string;
  /** Told after each key whether a line is being typed, so that news can't change what the line means. */
  setTyping?(isTyping: boolean): void;
};
