import type { Stats } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { HistoryEntry } from "@askthread/task-history";
import { earlierPartsOf } from "./codex-rollouts.ts";
import { Decoder, entriesOfFile } from "./decoder.ts";
import type { HistoryEvent, Transcript } from "./transcript.ts";

/** Small enough that a key press never waits long for a chunk to be parsed. */
const CHUNK_BYTES = 64 * 1024;
const LANDMARK_BYTES = 1024;

/** How far a file was read, and its first and last bytes then. */
type Bookmark = { stats: Stats; landmarks: Buffer };

/** A JSON Lines file that grows, or is replaced. */
export class FileTranscript implements Transcript {
  readonly name: string;
  readonly #path: string;
  readonly #mayGrow: boolean;
  #decoder = new Decoder();
  #bookmark: Bookmark | undefined;
  #hasEntries = false;
  #lacksStart = false;

  constructor(path: string, { mayGrow } = { mayGrow: true }) {
    this.name = basename(path);
    this.#path = path;
    this.#mayGrow = mayGrow;
  }

  async changedAt(): Promise<Date | undefined> {
    return (await statIfThere(this.#path))?.mtime;
  }

  async *readNew(): AsyncGenerator<HistoryEvent> {
    const latest = await statIfThere(this.#path);
    if (!latest || (this.#bookmark && isUntouched(this.#bookmark.stats, latest))) return;
    const file = await open(this.#path).catch(unlessMissing);
    if (!file) return;
    try {
      const stats = await file.stat();
      if (this.#bookmark && !(await hasOnlyGrown(file, stats, this.#bookmark))) {
        this.#decoder = new Decoder();
        this.#bookmark = undefined;
        this.#hasEntries = false;
        yield { type: "replaced" };
      }
      let position = this.#bookmark?.stats.size ?? 0;
      this.#bookmark = { stats, landmarks: await landmarksOf(file, stats.size) };
      while (position < stats.size) {
        const bytes = await readAt(file, position, Math.min(CHUNK_BYTES, stats.size - position));
        if (bytes.length === 0) break;
        position += bytes.length;
        yield* this.#events(this.#decoder.push(bytes), position / stats.size);
      }
    } finally {
      await file.close();
    }
    yield* this.#events(this.#decoder.flush());
    const isBlank = this.#decoder.isBlank({ mayGrow: this.#mayGrow });
    yield { type: "caught-up", isBlank, lacksStart: this.#lacksStart };
  }

  /** A file's first entry may say that it continues others. */
  async *#events(entries: HistoryEntry[], fraction?: number): AsyncGenerator<HistoryEvent> {
    if (entries[0] && !this.#hasEntries) {
      this.#hasEntries = true;
      const { parts, isWhole } = await earlierPartsOf(this.#path, entries[0]);
      this.#lacksStart = !isWhole;
      for (const { file, bytes } of parts) {
        for await (const earlier of entriesOfFile(file, bytes)) yield { type: "entries", entries: earlier };
      }
    }
    yield { type: "entries", entries, fraction };
  }
}

const isUntouched = (before: Stats, now: Stats) =>
  before.ino === now.ino && before.size === now.size && before.mtimeMs === now.mtimeMs;

/** A file that was written over in place keeps its inode and may be longer, so its bytes are compared too. */
async function hasOnlyGrown(file: FileHandle, now: Stats, { stats, landmarks }: Bookmark): Promise<boolean> {
  return (
    now.ino === stats.ino && now.size > stats.size && landmarks.equals(await landmarksOf(file, stats.size))
  );
}

async function landmarksOf(file: FileHandle, size: number): Promise<Buffer> {
  const length = Math.min(size, LANDMARK_BYTES);
  return Buffer.concat([await readAt(file, 0, length), await readAt(file, size - length, length)]);
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

export const statIfThere = (path: string): Promise<Stats | undefined> => stat(path).catch(unlessMissing);

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}
