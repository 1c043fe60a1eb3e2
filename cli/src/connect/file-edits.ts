import fs from "node:fs";
import path from "node:path";
import { writeWholeFile } from "@askthread/server/whole-file";

/** `before` and `after` are the file's whole text, and undefined where there is no file. */
export type FileChange = { file: string; before?: string; after?: string; isPrivate?: boolean };

const BYTE_ORDER_MARK = "\uFEFF";

export function readSettings(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(file));
}

/** A file's text as an edit takes it. */
export const editable = (text = ""): string => text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0);

/** Runs an edit, and keeps any byte order mark. A file that the edit empties is to go. */
export function edited(text: string | undefined, edit: (text: string) => string): string | undefined {
  const after = edit(editable(text));
  if (after === editable(text)) return text;
  if (after === "") return undefined;
  return text?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + after : after;
}

export const isLink = (file: string): boolean =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

export function applyChange({ file, after, isPrivate }: FileChange): void {
  if (after === undefined && !isLink(file)) {
    fs.rmSync(file);
    return;
  }
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Settings are often links into a dotfiles repository. The link stays, and what it points to changes.
  const real = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const mode = isPrivate ? 0o600 : fs.statSync(real, { throwIfNoEntry: false })?.mode;
  writeWholeFile(real, after ?? (file.endsWith(".json") ? "{}\n" : ""), mode);
}

export function removeIfEmpty(folder: string): void {
  if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}
