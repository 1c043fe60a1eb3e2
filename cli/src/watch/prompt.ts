import type { Row } from "./blocks.ts";
import { type Completion, complete } from "./completion.ts";
import type { SlashCommand, Suggestion } from "./feed.ts";
import { type EditedLine, edited } from "./line-editor.ts";
import type { KeyPress } from "./terminal.ts";

type Context = {
  commands(): SlashCommand[];
  mentions(): Suggestion[];
  /** Takes a line that is no command. */
  send: SlashCommand["run"];
  onChange(): void;
};

/** The input row with its completion pop-up, and what came of the last line entered. */
export class Prompt {
  line: EditedLine = { before: "", after: "" };
  notice: Row | undefined;
  /** The line that is on its way, if one is. */
  sending = "";
  /** By value, so that news which changes the list leaves the same one selected. */
  #selected: string | undefined;
  #isDismissed = false;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  get text(): string {
    return this.line.before + this.line.after;
  }

  get popup(): { choices: Suggestion[]; selected: number } {
    const choices = this.#completion.suggestions;
    return {
      choices,
      selected: Math.max(
        0,
        choices.findIndex(({ value }) => value === this.#selected),
      ),
    };
  }

  get #completion(): Completion {
    if (this.#isDismissed) return { word: "", suggestions: [] };
    return complete(this.line.before, this.#context.commands(), this.#context.mentions());
  }

  /** Returns whether an open pop-up took the key. */
  pressInPopup({ name, text }: KeyPress): boolean {
    if (text) return false;
    const { choices, selected } = this.popup;
    const choice = choices[selected];
    if (!choice) return false;
    if (name === "up") this.#selected = choices.at(selected - 1)?.value;
    else if (name === "down") this.#selected = choices[(selected + 1) % choices.length]?.value;
    else if (name === "escape") this.#isDismissed = true;
    else if (name === "tab" || name === "return") this.#accept(choice, name === "return");
    else return false;
    return true;
  }

  press(key: KeyPress): void {
    if (key.name === "return") {
      void this.#enter();
      return;
    }
    this.line = edited(this.line, key);
    this.#isDismissed = false;
    this.#selected = this.#completion.suggestions[0]?.value;
  }

  #accept({ value }: Suggestion, mayRun: boolean): void {
    const { before, after } = this.line;
    this.line = { before: `${before.slice(0, -this.#completion.word.length)}${value} `, after };
    this.#selected = undefined;
    const command = this.#commandNamed(value);
    if (mayRun && command && !command.argument) void this.#enter();
  }

  #commandNamed(word: string): SlashCommand | undefined {
    return this.#context.commands().find(({ name }) => `/${name}` === word.toLowerCase());
  }

  #run(line: string) {
    if (!line.startsWith("/")) return this.#context.send(line);
    if (line.startsWith("//")) return this.#context.send(line.slice(1));
    const [word = ""] = line.split(/\s/, 1);
    const argument = line.slice(word.length).trim();
    const command = this.#commandNamed(word);
    if (!command) throw new Error(`There is no command ${word}. To start text with a slash, type two.`);
    if (command.argument && !argument) throw new Error(`Use ${word} ${command.argument}`);
    return command.run(argument);
  }

  async #enter(): Promise<void> {
    if (this.sending) return;
    const line = this.text;
    this.line = { before: "", after: "" };
    try {
      let outcome = this.#run(line.trim());
      if (outcome instanceof Promise) {
        this.sending = line;
        this.notice = { text: "Sending…", tone: "faint" };
        outcome = await outcome;
      }
      this.notice = outcome ? { text: outcome, tone: "accent" } : undefined;
    } catch (error) {
      // What was typed is never lost, nor what was typed since.
      this.line = { ...this.line, before: line + this.line.before };
      this.notice = { text: error instanceof Error ? error.message : String(error), tone: "bad" };
    }
    this.sending = "";
    this.#context.onChange();
  }
}
