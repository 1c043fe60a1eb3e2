import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { streamWholeFile } from "@askthread/server/whole-file";
import type { AuditFormat } from "@askthread/shared";
import { personClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { terminalText } from "../terminal-text.ts";

type Bytes = AsyncIterable<Uint8Array>;
type Flags = ServerFlags &
  Partial<Record<"from" | "to" | "timeZone" | "output", string>> & { format?: AuditFormat };

async function* safeForTerminal(bytes: Bytes) {
  const decoder = new TextDecoder();
  // Whole lines, since half of a line end or of an emoji would be marked.
  let rest = "";
  for await (const chunk of bytes) {
    const text = rest + decoder.decode(chunk, { stream: true });
    const end = text.lastIndexOf("\n") + 1;
    yield terminalText(text.slice(0, end));
    rest = text.slice(end);
  }
  yield terminalText(rest);
}

/** The file gets its name only once it is whole, so half a log never passes for all of it. */
async function save(bytes: Bytes, file: string) {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new Error(`${file} is not a plain file. Name one, or leave out --output.`);
  try {
    await streamWholeFile(file, bytes);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new Error(`Can't write ${file} (${code}). Choose another --output.`) : error;
  }
}

export async function exportAudit(flags: Flags) {
  const {
    from,
    to,
    output,
    timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone,
    format = /\.csv$/i.test(output ?? "") ? "csv" : "jsonl",
  } = flags;
  const bytes = personClient(flags).companies.exportActivity({ from, to, timeZone, format });
  if (output && output !== "-") await save(bytes, output);
  else await pipeline(process.stdout.isTTY ? safeForTerminal(bytes) : bytes, process.stdout, { end: false });
}
