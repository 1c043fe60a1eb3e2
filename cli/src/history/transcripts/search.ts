// Looking through an agent's folders. One that isn't installed has none, and any may remove a file at any time.
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { type HistoryEntry, messagesOf } from "@askthread/task-history";
import { entriesOfFile } from "./decoder.ts";
import type { Transcript } from "./transcript.ts";

/** How far into a transcript its folder and its first prompt are looked for. */
const HEAD_ENTRIES = 200;

export type Found = { file: string; changedAt: Date };

export const newestFirst = (a: { changedAt: Date }, b: { changedAt: Date }): number =>
  b.changedAt.getTime() - a.changedAt.getTime();

/** The paths of what a folder holds. */
export const pathsIn = async (folder: string, { recursive = false } = {}): Promise<string[]> =>
  (await readdir(folder, { recursive }).catch(() => [])).map((name) => path.join(folder, name));

/** Those of the paths that are files, newest first. */
export async function datedFiles(paths: string[]): Promise<Found[]> {
  const found = paths.map(async (file) => {
    const stats = await stat(file).catch(() => undefined);
    return stats?.isFile() ? [{ file, changedAt: stats.mtime }] : [];
  });
  return (await Promise.all(found)).flat().sort(newestFirst);
}

async function firstIn<Value>(
  batches: AsyncIterable<HistoryEntry[]>,
  pick: (entry: HistoryEntry) => Value | undefined,
): Promise<Value | undefined> {
  let seen = 0;
  for await (const entries of batches) {
    for (const entry of entries) {
      const value = pick(entry);
      if (value !== undefined || ++seen === HEAD_ENTRIES) return value;
    }
  }
}

/** The first value that `pick` finds near the start of a JSON Lines file. */
export const findInHead = <Value>(
  file: string,
  pick: (entry: HistoryEntry) => Value | undefined,
): Promise<Value | undefined> => firstIn(entriesOfFile(file), pick).catch(() => undefined);

/** Agents put their own tagged notes and the project's instructions before what the person typed. */
const typedIn = (entry: HistoryEntry) =>
  messagesOf(entry).find(({ role, text }) => role === "user" && !/^\s*(<|# AGENTS\.md)/.test(text))?.text;

/** It uses the transcript up. */
export async function firstPromptOf(transcript: Transcript): Promise<string> {
  async function* batches() {
    for await (const event of transcript.readNew()) if (event.type === "entries") yield event.entries;
  }
  return (await firstIn(batches(), typedIn).catch(() => undefined))?.trim() ?? "";
}

/** A test of whether a path that an agent wrote down leads to `folder`, through links too. */
export function sameFolderAs(folder: string): (recorded: string) => Promise<boolean> {
  const resolve = (place: string) => realpath(place).catch(() => place);
  const real = resolve(folder);
  const known = new Map<string, boolean>();
  return async (recorded) => {
    const isSame =
      known.get(recorded) ?? (path.isAbsolute(recorded) && (await resolve(recorded)) === (await real));
    known.set(recorded, isSame);
    return isSame;
  };
}
