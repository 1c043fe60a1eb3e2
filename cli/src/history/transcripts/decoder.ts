import { createReadStream } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { EntryParser, type HistoryEntry } from "@askthread/task-history";

/** Turns the bytes of JSON Lines, cut anywhere, into entries. */
export class Decoder {
  readonly #text = new StringDecoder("utf8");
  readonly #parser = new EntryParser();
  #hasText = false;
  #hasLineEnd = false;

  push(bytes: Buffer): HistoryEntry[] {
    const text = this.#text.write(bytes);
    this.#hasText ||= text.trim() !== "";
    this.#hasLineEnd ||= text.includes("\n");
    return this.#parser.push(text);
  }

  flush(): HistoryEntry[] {
    return this.#parser.flush();
  }

  /** Whether there is no line to judge the format by. In a file that may grow, the first may be half written. */
  isBlank({ mayGrow }: { mayGrow: boolean }): boolean {
    return !this.#hasText || (mayGrow && !this.#hasLineEnd);
  }
}

/** The entries in a file's first `bytes`, some at a time. */
export async function* entriesOfFile(file: string, bytes = Infinity): AsyncGenerator<HistoryEntry[]> {
  const decoder = new Decoder();
  for await (const chunk of createReadStream(file, { end: bytes - 1 })) yield decoder.push(chunk);
  yield decoder.flush();
}
