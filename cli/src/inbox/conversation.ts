// Asking a card's agent from the inbox, and showing what is said as it comes.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@askthread/client";
import { type AnyInteraction, TEXT_LIMITS, takesQuestions } from "@askthread/shared";
import { log } from "@clack/prompts";
import { exchangeText } from "../cards/card-text.ts";
import { namesById } from "../find-party.ts";
import { pause, typed } from "./prompts.ts";

const POLL_MS = 500;

export const awaitsReply = (card: AnyInteraction): boolean =>
  takesQuestions(card) && card.exchange.at(-1)?.authorType === "user";

export class Conversation {
  /** As last read from the server. */
  card: AnyInteraction;
  readonly #client: Client;
  readonly #shown: Set<string>;
  #unsent = { body: "", idempotencyKey: randomUUID() };

  /** The card's exchange so far must be on the screen. */
  constructor(client: Client, card: AnyInteraction) {
    this.card = card;
    this.#client = client;
    this.#shown = new Set(card.exchange.map(({ id }) => id));
  }

  /** A question that couldn't be sent is offered again the next time. An empty one goes back. */
  async ask(): Promise<void> {
    const field = { required: false, maxLength: TEXT_LIMITS.prompt, initial: this.#unsent.body };
    this.#unsent.body = await typed("The card stays open. Your question?", field);
    if (!this.#unsent.body.trim()) return;
    await this.#client.comments.add(this.card.issueId, { ...this.#unsent, interactionId: this.card.id });
    this.#unsent = { body: "", idempotencyKey: randomUUID() };
    await this.#catchUp();
    await this.waitForReply();
  }

  /** Not behind the menu: one that was redrawn under someone's fingers could take the wrong choice. */
  async waitForReply(): Promise<void> {
    if (!awaitsReply(this.card)) return;
    const done = new AbortController();
    const { signal } = done;
    const watch = async () => {
      do await sleep(POLL_MS, undefined, { signal });
      while (awaitsReply(await this.#client.interactions.get(this.card.id)));
    };
    // If the server has gone, catching up says so.
    void watch()
      .catch(() => {})
      .finally(() => done.abort());
    await pause("Waiting for the agent's reply. Enter stops waiting.", signal).finally(() => done.abort());
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.card = await this.#client.interactions.get(this.card.id);
    const unseen = this.card.exchange.filter(({ id }) => !this.#shown.has(id));
    if (unseen.length > 0) log.message(exchangeText(this.card, await namesById(this.#client), unseen));
    for (const { id } of unseen) this.#shown.add(id);
  }
}
