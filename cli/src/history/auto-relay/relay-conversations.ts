// The server's cards say which conversations to relay, and where to. So one that is resumed goes on
// updating its earlier issues, even if it never calls a tool of Askthread's again.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { AskthreadError, type Client } from "@askthread/client";
import type { AnyInteraction } from "@askthread/shared";
import { SAFE_ID } from "../../coding-agents/conversations.ts";
import { loadCodingAgent } from "../../coding-agents/registry.ts";
import { agentClient } from "../../connection.ts";
import { notify } from "../../output.ts";
import { sameFolderAs } from "../transcripts/search.ts";
import type { TranscriptStore } from "../transcripts/transcript.ts";
import { CardWatch, pauseAfter } from "./card-watch.ts";
import { ConversationRelay } from "./conversation-relay.ts";

const MAX_CONVERSATIONS = 20;
const POLL_MS = 250;
/** A short conversation may be over before this process has started. */
const START_MARGIN_MS = 60_000;
/** An agent saves its last lines after it has stopped its MCP servers. */
const LAST_LINES_MS = 1000;
const LONGEST_STAY_MS = 5 * 60_000;

type Agent = { name: string; title: string; transcripts: TranscriptStore };

class FolderRelay {
  readonly #agent: Agent;
  readonly #connect: () => Client;
  readonly #signal: AbortSignal;
  readonly #since = new Date(Date.now() - START_MARGIN_MS);
  readonly #isHere = sameFolderAs(process.cwd());
  /** Those of the MCP server itself, which may have moved to another folder. */
  readonly #ownIds = new Set<string>();
  /** By id, the one that asked last at the end. Null for one that can't be relayed. */
  readonly #conversations = new Map<string, ConversationRelay | null>();
  #server: { client: Client; cards: CardWatch } | undefined;

  constructor(agent: Agent, connect: () => Client, signal: AbortSignal) {
    this.#agent = agent;
    this.#connect = connect;
    this.#signal = signal;
  }

  get knowsAny(): boolean {
    return this.#ownIds.size > 0 || this.#conversations.size > 0;
  }

  addOwn(id: string): void {
    this.#ownIds.add(id);
    this.lookAgain();
  }

  lookAgain(): void {
    this.#server?.cards.lookAgain();
  }

  async round(): Promise<void> {
    if (!this.#server) {
      const client = this.#connect();
      this.#server = { client, cards: new CardWatch(client, this.#signal) };
    }
    for (const card of await this.#server.cards.newCards()) await this.#take(card, this.#server.client);
    const others = [...this.#conversations.keys()].filter((id) => !this.#ownIds.has(id));
    for (const id of others.slice(0, -MAX_CONVERSATIONS)) this.#conversations.delete(id);

    for (const [id, conversation] of [...this.#conversations].reverse()) {
      await conversation?.sync().catch((error: Error) => {
        if (error instanceof AskthreadError) throw error;
        this.#conversations.set(id, null);
        notify(`The tasks of ${this.#agent.title} ${id} aren't relayed: ${error.message}`);
      });
    }
  }

  async #take({ job, issueId }: AnyInteraction, client: Client): Promise<void> {
    const { name, title, transcripts } = this.#agent;
    if (job?.program !== name || !job.folder || !SAFE_ID.test(job.id)) return;
    const { id, folder } = job;
    if (!this.#ownIds.has(id) && !(await this.#isHere(folder))) return;
    const known = this.#conversations.get(id);
    if (known === null) return;
    const find = () => transcripts.find({ id, folder });
    const conversation =
      known ?? new ConversationRelay({ client, name: `${title} ${id}`, find, since: this.#since });
    conversation.showOn(issueId);
    this.#conversations.delete(id);
    this.#conversations.set(id, conversation);
  }
}

/** Runs until its input has ended and the last state is sent. Each line of input is a conversation's id. */
export async function relayConversations(name: string, flags: { dataDir?: string }): Promise<void> {
  // Its reader is the MCP server, which it outlives.
  process.stderr.on("error", () => {});
  const { title, transcripts } = await loadCodingAgent(name);
  if (!transcripts) throw new Error(`There is no --relay for ${title}. Leave it out.`);
  const stop = new AbortController();
  const connect = () => agentClient(flags, { retries: 0 });
  const relay = new FolderRelay({ name, title, transcripts }, connect, stop.signal);

  let isOver = false;
  createInterface({ input: process.stdin })
    .on("line", (id) => relay.addOwn(id))
    .on("close", async () => {
      setTimeout(() => process.exit(1), LONGEST_STAY_MS).unref();
      await sleep(LAST_LINES_MS);
      isOver = true;
      relay.lookAgain();
    });

  for (let fault: Error | undefined; ; await sleep(fault ? pauseAfter(fault) : POLL_MS)) {
    const isLastRound = isOver;
    const earlierFault = fault;
    fault = await relay.round().then(
      () => undefined,
      (error: Error) => error,
    );
    if (fault && fault.message !== earlierFault?.message) notify(`Task lists wait: ${fault.message}`);
    const mayPass = fault instanceof AskthreadError && fault.temporary;
    if (isLastRound && !(mayPass && relay.knowsAny)) return stop.abort();
  }
}
