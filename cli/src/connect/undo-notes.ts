// What `--undo` must know and can't see in the settings themselves.
import { createHash } from "node:crypto";
import path from "node:path";
import envPaths from "env-paths";
import { isRecord } from "../input.ts";
import { type FileChange, readSettings } from "./file-edits.ts";
import type { Preference } from "./setting.ts";

/**
 * Turns the one text that has this digest into another, by putting `parts` in place of a stretch. A number stands
 * for that piece of the stretch: settings hold secrets, and a note must not be a second copy of them.
 */
type Splice = { digest: string; from: number; to: number; parts: (string | number)[] };

export type UndoNote = {
  /** The preferences that the user didn't have. */
  added: Preference[];
  /** Brings back what adding and removing alone would lose, such as an empty list or a layout. */
  layout?: Splice;
};

/** By settings file. */
type UndoNotes = Record<string, UndoNote | undefined>;

const digestOf = (text: string) => createHash("sha256").update(text).digest("hex");

/** Words, and what is between them, in turn. */
const piecesOf = (text: string) => text.split(/([\s"',:=[\]{}]+)/);

export function spliceBetween(start: string, goal: string): Splice {
  const shorter = Math.min(start.length, goal.length);
  let [head, tail] = [0, 0];
  while (head < shorter && start[head] === goal[head]) head++;
  while (head + tail < shorter && start.at(-1 - tail) === goal.at(-1 - tail)) tail++;
  const to = start.length - tail;
  const places = new Map(piecesOf(start.slice(head, to)).map((piece, at) => [piece, at]));
  const parts = piecesOf(goal.slice(head, goal.length - tail)).map((piece) => places.get(piece) ?? piece);
  return { digest: digestOf(start), from: head, to, parts };
}

/** Leaves any other text, such as that of a file that has changed since, as it is. */
export function spliced(text: string | undefined, splice: Splice | undefined): string | undefined {
  const start = text ?? "";
  if (splice?.digest !== digestOf(start)) return text;
  const pieces = piecesOf(start.slice(splice.from, splice.to));
  const middle = splice.parts.map((part) => (typeof part === "number" ? pieces[part] : part)).join("");
  return start.slice(0, splice.from) + middle + start.slice(splice.to);
}

const notesFile = (agentName: string) =>
  path.join(envPaths("askthread", { suffix: "" }).config, `connect-${agentName}.json`);

export function readUndoNotes(agentName: string): UndoNotes {
  const file = notesFile(agentName);
  try {
    const notes: unknown = JSON.parse(readSettings(file) ?? "{}");
    if (isRecord(notes)) return notes as UndoNotes;
  } catch {}
  throw new Error(`Nothing was changed. ${file} is damaged. Delete it, and check the settings afterwards.`);
}

export function undoNotesChange(agentName: string, notes: UndoNotes): FileChange {
  const file = notesFile(agentName);
  const after = Object.values(notes).some(Boolean) ? `${JSON.stringify(notes)}\n` : undefined;
  return { file, before: readSettings(file), after };
}
