// A rewind or a fork starts a new rollout, which continues the first bytes of an earlier one.
import path from "node:path";
import { type HistoryEntry, objectOf } from "@askthread/task-history";
import { findInHead, pathsIn } from "./search.ts";

const FOLDERS = ["sessions", "archived_sessions"];
const ROLLOUT_NAME = /^rollout-[\d-]{10}T[\d-]{8}-([^_]+)(?:_([^_]+))?\.jsonl$/;

/** A thread's first rollout has the thread's id. Those that rewinds start have later ones, which sort by time. */
export function idsOf(file: string): { thread: string; rollout: string; isFirst: boolean } {
  const name = path.basename(file);
  const [, thread = name, rollout] = ROLLOUT_NAME.exec(name) ?? [];
  return { thread, rollout: rollout ?? thread, isFirst: rollout === undefined };
}

export const rolloutsIn = async (folder: string): Promise<string[]> =>
  (await pathsIn(folder, { recursive: true })).filter((file) => file.endsWith(".jsonl"));

export const metaOf = (entry: HistoryEntry): HistoryEntry | undefined =>
  entry.type === "session_meta" ? objectOf(entry.payload) : undefined;

function baseOf(meta: HistoryEntry | undefined) {
  const { thread_id: rollout, end_byte_offset: bytes } = objectOf(meta?.history_base);
  const isSize = typeof bytes === "number" && Number.isSafeInteger(bytes) && bytes > 0;
  return typeof rollout === "string" && isSize ? { rollout, bytes } : undefined;
}

/** The rollouts of the same Codex home, or else those that were copied along with this one. */
async function rolloutsNear(file: string): Promise<string[]> {
  const names = path.resolve(file).split(path.sep);
  const at = names.findLastIndex((name) => FOLDERS.includes(name));
  if (at < 0) return pathsIn(path.dirname(file));
  const home = names.slice(0, at).join(path.sep) + path.sep;
  return (await Promise.all(FOLDERS.map((name) => rolloutsIn(path.join(home, name))))).flat();
}

type Part = { file: string; bytes: number };

/** What comes before a file with this first entry, oldest first. */
export async function earlierPartsOf(
  file: string,
  firstEntry: HistoryEntry,
): Promise<{ parts: Part[]; isWhole: boolean }> {
  const parts: Part[] = [];
  let base = baseOf(metaOf(firstEntry));
  const unread = new Map((base ? await rolloutsNear(file) : []).map((each) => [idsOf(each).rollout, each]));
  unread.delete(idsOf(file).rollout);
  while (base) {
    const earlier = unread.get(base.rollout);
    if (!earlier) break;
    unread.delete(base.rollout);
    parts.unshift({ file: earlier, bytes: base.bytes });
    base = baseOf(await findInHead(earlier, metaOf));
  }
  return { parts, isWhole: !base };
}
