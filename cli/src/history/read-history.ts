import { createReadStream } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Decoder } from "./transcripts/decoder.ts";
import { FileTranscript, statIfThere } from "./transcripts/file-transcript.ts";
import type { HistoryEvent, Transcript } from "./transcripts/transcript.ts";

const POLL_MS = 150;

export const STDIN = "-";

export const sourceLabel = (source: string) => (source === STDIN ? "standard input" : source);

export const UNKNOWN_FORMAT =
  "is in no known format. Give a history of Claude Code, Codex, Gemini CLI, OpenCode or another agent in docs/task-lists.md, as UTF-8 with one JSON object a line.";

export const LACKS_START =
  "continues a file that was not found, so an earlier plan may be missing. Read it where the agent saved it.";

/** Whether the source is a file that can be read again, and not a pipe. Throws if it can't be read. */
export async function isRegularFile(source: string): Promise<boolean> {
  if (source === STDIN) return false;
  const found = await statIfThere(source);
  if (!found)
    throw new Error(`There is no file ${source}. Give an agent's transcript, or - for standard input.`);
  if (found.isDirectory()) throw new Error(`${source} is a folder. Give one of the transcripts in it.`);
  return found.isFile();
}

/** The entries of a file or of standard input. With `follow`, a file is read as it grows, without end. */
export async function* readHistory(
  source: string,
  { follow, signal }: { follow?: boolean; signal?: AbortSignal } = {},
): AsyncGenerator<HistoryEvent> {
  if (await isRegularFile(source)) {
    const transcript = new FileTranscript(source, { mayGrow: follow === true });
    return yield* follow ? followTranscript(transcript, signal) : transcript.readNew();
  }
  const stream = source === STDIN ? process.stdin : createReadStream(source);
  yield* readStream(signal ? addAbortSignal(signal, stream) : stream);
}

async function* readStream(stream: Readable): AsyncGenerator<HistoryEvent> {
  const decoder = new Decoder();
  for await (const bytes of stream) yield { type: "entries", entries: decoder.push(bytes) };
  yield { type: "entries", entries: decoder.flush() };
  yield { type: "caught-up", isBlank: decoder.isBlank({ mayGrow: false }) };
}

// Polling works alike on every file system, and through a rename or a short absence.
export async function* followTranscript(
  transcript: Transcript,
  signal?: AbortSignal,
): AsyncGenerator<HistoryEvent> {
  for (; ; await sleep(POLL_MS, undefined, { signal })) yield* transcript.readNew();
}
