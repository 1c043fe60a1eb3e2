import { randomUUID } from "node:crypto";
import {
  type AnyInteraction,
  answerFrom,
  type FormAction,
  formOf,
  kindLabel,
  repliedTo,
  summaryOf,
  takesQuestions,
} from "@askthread/shared";
import { commentHeading } from "../../cards/card-text.ts";
import type { Block, BlockList } from "../blocks.ts";
import type { Dialog } from "../feed.ts";
import type { KeyPress } from "../terminal.ts";
import { type Area, Viewport } from "../viewport.ts";
import {
  type Control,
  type FieldView,
  type FormRow,
  fieldView,
  isControl,
  paragraphs,
  textControl,
} from "./controls.ts";

const GAP: Block = { mark: "", text: "", tone: "plain" };

type Options = {
  /** The text of the revision that the card is bound to, if it has one. */
  targetText?: string;
  send(action: string, body: Record<string, unknown>): Promise<void>;
  ask(question: { body: string; idempotencyKey: string }): Promise<unknown>;
  nameOf(id: string | null): string;
  onChange(): void;
};

export function targetLine({ payload: { target } }: AnyInteraction): string | undefined {
  if (!target) return undefined;
  const revision = target.revisionNumber ?? target.revisionId;
  return `About ${target.label ?? target.key}${revision ? `, revision ${revision}` : ""}`;
}

/** A card's neutral form, filled in with the keyboard. */
export class CardForm implements Dialog {
  readonly viewport = new Viewport({ followsEnd: false });
  /** The card as it is now. The form stays as it was opened, so nothing typed is lost when it ends. */
  card: AnyInteraction;
  readonly #options: Options;
  readonly #fields: Map<string, FieldView>;
  readonly #note = textControl("Note (optional)", "Type a note to go with the answer");
  readonly #question = textControl(
    "Ask the agent",
    "Type a question; Enter sends it, and the card stays open",
  );
  #questionKey = randomUUID();
  readonly #rows: FormRow[];
  readonly #asking: FormRow[];
  #exchange: { of: AnyInteraction; rows: Block[] } | undefined;
  /** Nothing has the focus at first, so that a stray Enter answers nothing. */
  #focus: Control | undefined;
  #problem: string | undefined;
  #isSending = false;

  constructor(card: AnyInteraction, options: Options) {
    this.card = card;
    this.#options = options;
    const form = formOf(card);
    this.#fields = new Map(form.fields.map((field) => [field.name, fieldView(field, form.actions)]));
    const fieldRows = form.fields.flatMap((field) => [
      ...(field.type === "text" && field.extends ? [] : [GAP]),
      ...(this.#fields.get(field.name)?.rows ?? []),
    ]);
    this.#rows = [
      ...paragraphs(card.title ?? kindLabel(card), "accent"),
      ...paragraphs(card.summary, "plain"),
      ...paragraphs(form.text, "strong"),
      ...paragraphs(form.markdown, "plain"),
      ...paragraphs(targetLine(card), "accent"),
      ...paragraphs(options.targetText, "plain", "  │ "),
      ...fieldRows,
      GAP,
      this.#note,
      ...form.actions.flatMap((action) => this.#actionRows(action)),
    ];
    this.#asking = takesQuestions(card) ? [GAP, this.#question] : [];
  }

  /** Goes to the question for the agent, and adds `text` to it. */
  startQuestion(text: string): void {
    const { editor } = this.#question;
    editor.set([editor.text, text].filter(Boolean).join(" "));
    this.#focus = this.#question;
    this.viewport.showEnd();
  }

  get list(): BlockList {
    const blocks = this.#shownRows.map((row): Block => {
      if (!isControl(row)) return row;
      const hasFocus = row === this.#focus;
      return { mark: hasFocus ? "› " : "  ", text: row.text(), tone: hasFocus ? "accent" : "plain" };
    });
    return { first: 0, blocks: [...blocks, ...paragraphs(this.#problem, "bad")] };
  }

  get editor() {
    return this.#focus?.editor;
  }

  get placeholder(): string {
    return this.#focus?.hint ?? "↓ goes to the first field";
  }

  get status(): string {
    if (this.#isSending) return "Sending…";
    if (this.card.status !== "pending") return `This card has ended. ${summaryOf(this.card)}`;
    return repliedTo(this.card.exchange).length > 0 ? "Answering · the agent has replied" : "Answering";
  }

  press(key: KeyPress, area: Omit<Area, "list">): void {
    if (this.#isSending) return;
    const focus = this.#focus;
    if (key.name === "up") this.#move(-1, area);
    else if (key.name === "down" || key.name === "tab") this.#move(1, area);
    else if (key.name === "return" && focus === this.#question) void this.#ask();
    else if (key.name === "return" && focus?.editor) this.#move(1, area);
    else if (focus?.editor) focus.editor.press(key);
    else if (key.name === "return" || key.name === "space") focus?.activate?.(key.name);
  }

  get #shownRows(): FormRow[] {
    const form = this.#rows.filter((row) => !isControl(row) || !row.isHidden?.());
    return [...form, ...this.#exchangeRows, ...this.#asking];
  }

  /** Built once for each state of the card, since a block's wrapped rows are remembered with it. */
  get #exchangeRows(): Block[] {
    const { card } = this;
    if (this.#exchange?.of === card) return this.#exchange.rows;
    const rows = card.exchange.flatMap((comment) => {
      const author = this.#options.nameOf(comment.authorUserId ?? comment.authorAgentId);
      const heading = paragraphs(commentHeading(card, comment, author), "strong");
      return [GAP, ...heading, ...paragraphs(comment.body, "plain", "  │ ")];
    });
    this.#exchange = { of: card, rows };
    return rows;
  }

  #move(distance: number, size: Omit<Area, "list">): void {
    const rows = this.#shownRows;
    const controls = rows.filter(isControl);
    const index = (this.#focus ? controls.indexOf(this.#focus) : -1) + distance;
    this.#focus = controls[Math.min(index, controls.length - 1)];
    if (!this.#focus) {
      this.viewport.showTop();
      return;
    }
    // What describes a control follows it, and comes into view with it as far as there is room.
    const area = { ...size, list: this.list };
    const next = controls[index + 1];
    this.viewport.reveal(area, (next ? rows.indexOf(next) : area.list.blocks.length) - 1);
    this.viewport.reveal(area, rows.indexOf(this.#focus));
  }

  #actionRows({ action, label, boardOnly }: FormAction): FormRow[] {
    if (boardOnly) return paragraphs(`${label}: only on the board, at ${this.card.url}`, "faint");
    const activate = (key: string) => {
      // Space is too easily typed by someone who thinks that they are still in a text field.
      if (key === "return") void this.#send(action);
    };
    return [{ text: () => `[ ${label} ]`, hint: `Enter sends: ${label}`, activate }];
  }

  async #send(action: string): Promise<void> {
    const values = Object.fromEntries([...this.#fields].map(([name, field]) => [name, field.value()]));
    const note = this.#note.editor.text.trim() || undefined;
    await this.#sending(() => this.#options.send(action, { ...answerFrom(this.card, action, values), note }));
  }

  /** The focus stays in the question, so that a second Enter sends nothing. */
  async #ask(): Promise<void> {
    const { editor } = this.#question;
    if (!editor.text.trim()) return;
    await this.#sending(async () => {
      await this.#options.ask({ body: editor.text, idempotencyKey: this.#questionKey });
      editor.set("");
      this.#questionKey = randomUUID();
      this.viewport.showEnd();
    });
  }

  async #sending(request: () => Promise<void>): Promise<void> {
    this.#isSending = true;
    this.#problem = undefined;
    try {
      await request();
    } catch (error) {
      this.#problem = `Not saved. ${error instanceof Error ? error.message : error}`;
      this.viewport.showEnd();
    }
    this.#isSending = false;
    this.#options.onChange();
  }
}
