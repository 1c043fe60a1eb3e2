import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import { hostname } from "node:os";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { throughOutages } from "@askthread/client";
import type { History } from "@askthread/shared";
import { distillHistory, EMPTY_TASK_STATE, type HistoryEntry } from "@askthread/task-history";
import { agentClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { notify, show } from "../output.ts";
import { terminalLine } from "../terminal-text.ts";
import { isRegularFile, readHistory, sourceLabel, UNKNOWN_FORMAT } from "./read-history.ts";
import { type Destination, jsonToSend, Upload } from "./upload.ts";

const SEND_EVERY_MS = 250;

type RelayFlags = ServerFlags & { issue: string; name?: string; all?: boolean; follow?: boolean };

const shortHash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Files with the same name in other folders, or on other machines, stay apart. */
const nameOfFile = async (file: string) =>
  `${basename(file).slice(0, 150).toWellFormed()} ${shortHash(`${hostname()}:${await realpath(file)}`)}`;

/** Reads and sends side by side, so that a server that is away never holds up the agent on the pipe. */
class Relay {
  #upload: Upload | undefined;
  #state = EMPTY_TASK_STATE;
  #isCaughtUp = false;
  #isRead = false;
  readonly #stop = new AbortController();
  readonly #flags: RelayFlags;
  readonly #destination: Omit<Destination, "name"> & { name: string | undefined };

  constructor(flags: RelayFlags, destination: Omit<Destination, "name"> & { name: string | undefined }) {
    this.#flags = flags;
    this.#destination = destination;
  }

  async run(source: string, { ridesOutOutages }: { ridesOutOutages: boolean }): Promise<History | undefined> {
    try {
      await Promise.all([this.#read(source), this.#keepSending(ridesOutOutages)]);
      return this.#upload?.stored;
    } finally {
      this.#stop.abort();
    }
  }

  async #read(source: string): Promise<void> {
    for await (const event of readHistory(source, {
      follow: this.#flags.follow,
      signal: this.#stop.signal,
    })) {
      this.#isCaughtUp = event.type === "caught-up";
      if (event.type === "entries") {
        this.#add(event.entries);
      } else if (event.type === "replaced") {
        this.#state = EMPTY_TASK_STATE;
        this.#upload = undefined;
      } else if (!event.isBlank && !this.#state.format) {
        throw new Error(`${sourceLabel(source)} ${UNKNOWN_FORMAT}`);
      }
    }
    this.#isRead = true;
  }

  #add(entries: HistoryEntry[]): void {
    const { state, used } = distillHistory(this.#state, entries);
    this.#state = state;
    for (const [index, entry] of entries.entries()) {
      // A stream is known by how it starts, so that piping it in again finds the same history.
      this.#upload ??= new Upload({
        ...this.#destination,
        name: this.#destination.name ?? `stream ${shortHash(JSON.stringify(entry))}`,
      });
      const json = jsonToSend(this.#flags.all ? entry : undefined, used[index]);
      if (json) this.#upload.add(json);
    }
  }

  async #keepSending(ridesOutOutages: boolean): Promise<void> {
    const { signal } = this.#stop;
    const onOutage = (error: Error) => notify(`${error.message} Trying again until it answers.`);
    // Nothing leaves this machine until it is known to be an agent's history.
    const send = async () => this.#state.format && this.#upload?.send({ isWhole: this.#isCaughtUp });
    for (; ; await sleep(SEND_EVERY_MS, undefined, { signal })) {
      const isLastRound = this.#isRead;
      await (ridesOutOutages ? throughOutages(send, { signal, onOutage }) : send());
      if (isLastRound) return;
    }
  }
}

export async function relay(source: string, flags: RelayFlags): Promise<void> {
  const isFile = await isRegularFile(source);
  const client = agentClient(flags);
  const issue = await client.issues.get(flags.issue);
  const name = flags.name ?? (isFile ? await nameOfFile(source) : undefined);
  const destination = {
    client,
    issue: issue.id,
    name,
    whenDifferent: isFile ? "replace" : "rename",
  } as const;
  const isLive = flags.follow || !isFile;
  if (isLive && process.stderr.isTTY)
    notify(`Relaying ${sourceLabel(source)} to ${issue.identifier} as it grows.`);
  // A file that is sent once can simply be sent again; what came through a pipe exists nowhere else.
  const stored = await new Relay(flags, destination).run(source, { ridesOutOutages: isLive });
  await show(flags, stored ?? null, (history) => {
    if (!history) return `${terminalLine(sourceLabel(source))} is empty, so nothing was sent.`;
    const { completed, total } = history.progress;
    return `${issue.identifier} has ${history.entryCount} entries of "${terminalLine(history.name)}": ${completed} of ${total} tasks completed.`;
  });
}
