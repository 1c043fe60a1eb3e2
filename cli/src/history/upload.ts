import { AskthreadError, type Client } from "@askthread/client";
import type { History } from "@askthread/shared";
import { HISTORY_LIMITS, REQUEST_LIMITS } from "@askthread/shared/limits";
import type { HistoryEntry } from "@askthread/task-history";

/** The rest of a request's body is for the history's name. */
const BATCH_BYTES = REQUEST_LIMITS.bodyBytes - 4096;

const bytesInBody = (json: string) => Buffer.byteLength(JSON.stringify(json)) + 1;

const fitsInRequest = (json: string) => bytesInBody(json) <= BATCH_BYTES;

/** The whole entry if it is given and fits, else the part of it that bears on tasks. */
export function jsonToSend(
  entry: HistoryEntry | undefined,
  used: HistoryEntry | undefined,
): string | undefined {
  const whole = entry && JSON.stringify(entry);
  if (whole && fitsInRequest(whole)) return whole;
  const part = used && JSON.stringify(used);
  if (part && !fitsInRequest(part)) throw new Error("One task call is over 1 MB, more than a request holds.");
  return part;
}

export type Destination = {
  client: Client;
  issue: string;
  name: string;
  /** A file replaces what it once was. A stream can't be read again, so it never overwrites anything. */
  whenDifferent: "replace" | "rename";
};

/**
 * Brings the server's copy of a history in line with the entries added. It always starts at the first
 * one: the server compares what it already has, which is how a resume tells a longer history from another.
 */
export class Upload {
  stored: History | undefined;
  readonly #destination: Destination;
  readonly #entries: string[] = [];
  #bytes = 0;
  #sent = 0;
  #copy = 1;
  #mustReplace = false;
  /** After that, a surplus comes from another relay of the same file, which is a little ahead. */
  #wasWhole = false;

  constructor(destination: Destination) {
    this.#destination = destination;
  }

  add(json: string): void {
    this.#bytes += Buffer.byteLength(json);
    if (this.#bytes > HISTORY_LIMITS.bytes) {
      throw new Error(
        `An issue takes ${HISTORY_LIMITS.bytes / 2 ** 20} MiB of one history. Relay it without --all.`,
      );
    }
    this.#entries.push(json);
  }

  /** `isWhole` says that the source has no more, so whatever the server has beyond it is from another file. */
  async send({ isWhole }: { isWhole: boolean }): Promise<void> {
    await this.#sendAll();
    const hasSurplus = (this.stored?.entryCount ?? 0) > this.#entries.length;
    if (isWhole && !this.#wasWhole && hasSurplus && this.#destination.whenDifferent === "replace") {
      this.#startOver();
      await this.#sendAll();
    }
    this.#wasWhole ||= isWhole;
  }

  async #sendAll(): Promise<void> {
    while (!this.stored || this.#sent < this.#entries.length) {
      if (!(await this.#sendBatch())) this.#startOver();
    }
  }

  #startOver(): void {
    this.stored = undefined;
    this.#sent = 0;
    if (this.#destination.whenDifferent === "replace") this.#mustReplace = true;
    else this.#copy++;
  }

  async #sendBatch(): Promise<boolean> {
    const { client, issue, name } = this.#destination;
    const entries = this.#nextBatch();
    try {
      const body = {
        name: this.#copy === 1 ? name : `${name} (${this.#copy})`,
        start: this.#sent,
        entries,
        replace: this.#mustReplace,
      };
      // Entries are stored at their positions, so sending them twice does no harm.
      this.stored = await client.call("POST /issues/:issue/histories", { issue, body, retry: true });
    } catch (error) {
      if (error instanceof AskthreadError && error.code === "conflict") return false;
      throw error;
    }
    this.#sent += entries.length;
    this.#mustReplace = false;
    return true;
  }

  #nextBatch(): string[] {
    const waiting = this.#entries.slice(this.#sent, this.#sent + HISTORY_LIMITS.entriesPerPage);
    let bytes = 0;
    const end = waiting.findIndex((json) => {
      bytes += bytesInBody(json);
      return bytes > BATCH_BYTES;
    });
    return end < 0 ? waiting : waiting.slice(0, end);
  }
}
