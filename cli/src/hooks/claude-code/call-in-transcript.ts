// Finds a prompt's call in the transcript. The event has no id for it, only its tool and input.
import { open } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../../input.ts";
import type { Request } from "../prompt.ts";

/** A call that waits is among the last rows, and a transcript can be very long. */
const TAIL_BYTES = 16 * 1024 * 1024;
const ABOUT_A_CALL = /"type":"(tool_use|tool_result|call-started)"/;

export function transcriptOf({ transcript_path: file, agent_id: subagent }: Request["event"]): string {
  if (typeof subagent !== "string") return String(file);
  return path.join(String(file).replace(/\.jsonl$/, ""), "subagents", `agent-${subagent}.jsonl`);
}

/** Each call of the result gives the whole lines that are new. */
function tailOf(file: string): () => Promise<string[]> {
  let position = 0;
  return async () => {
    const handle = await open(file);
    try {
      const { size } = await handle.stat();
      const start = Math.min(Math.max(position, size - TAIL_BYTES), size);
      const { buffer, bytesRead } = await handle.read({
        buffer: Buffer.alloc(size - start),
        position: start,
      });
      const length = buffer.subarray(0, bytesRead).lastIndexOf("\n") + 1;
      position = start + length;
      return buffer.toString("utf8", 0, length).split("\n");
    } finally {
      await handle.close();
    }
  };
}

function rowOf(line: string): Record<string, unknown> | undefined {
  try {
    return ABOUT_A_CALL.test(line) ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** The function that this returns says whether the call has since started, or been refused. */
export function followCall({ tool, input, askedAt, event }: Request): () => Promise<boolean> {
  const newLines = tailOf(transcriptOf(event));
  const inputs = new Map<unknown, unknown>();
  const decidedAt = new Map<unknown, number>();

  function note(row: Record<string, unknown>) {
    const time = Date.parse(String(row.timestamp));
    const decided = (id: unknown) => decidedAt.set(id, decidedAt.get(id) ?? time);
    if (row.type === "call-started") decided(row.toolUseId);
    const blocks = isRecord(row.message) && Array.isArray(row.message.content) ? row.message.content : [];
    for (const block of blocks.filter(isRecord)) {
      if (block.type === "tool_result") decided(block.tool_use_id);
      if (block.type === "tool_use" && block.name === tool && time <= askedAt)
        inputs.set(block.id, block.input);
    }
  }

  return async () => {
    for (const row of (await newLines().catch(() => [])).map(rowOf)) if (row) note(row);
    const waiting = [...inputs.keys()].filter((id) => (decidedAt.get(id) ?? askedAt) >= askedAt);
    const same = waiting.filter((id) => isDeepStrictEqual(inputs.get(id), input));
    // The input may have been rewritten since, or be another call's too. Then all that it could be must be over.
    const possible = same.length > 0 ? same : waiting;
    return possible.length > 0 && possible.every((id) => decidedAt.has(id));
  };
}
