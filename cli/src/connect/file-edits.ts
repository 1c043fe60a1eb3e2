import fs from "node:fs";
import path from "node:path";

/** From a file's text to its new text. A file that doesn't exist, or shouldn't, is "". */
export type FileEdit = { file: string; edit(text: string): string };
export type FileChange = { file: string; before: string; after: string };

/** Works out every change before any is written, so that one broken file stops them all. */
export function planChanges(edits: FileEdit[]): FileChange[] {
  return edits.flatMap(({ file, edit }) => {
    try {
      const before = fs.existsSync(file)
        ? new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(file))
        : "";
      const after = edit(before);
      return after === before ? [] : [{ file, before, after }];
    } catch (error) {
      throw new Error(`Nothing was changed. Can't edit ${file}: ${(error as Error).message}.`);
    }
  });
}

export const isLink = (file: string) =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** With `secret`, only its owner may read the file afterwards. */
export function applyChange({ file, after }: FileChange, secret: boolean): void {
  if (after === "" && !isLink(file)) {
    fs.rmSync(file);
    return;
  }
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Settings are often links into a dotfiles repository. The link stays, and what it points to changes.
  const real = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const mode = secret ? 0o600 : fs.statSync(real, { throwIfNoEntry: false })?.mode;
  const draft = `${real}.${process.pid}.tmp`;
  fs.writeFileSync(draft, after || (file.endsWith(".json") ? "{}\n" : ""), { mode });
  fs.renameSync(draft, real);
}

export function removeIfEmpty(folder: string): void {
  if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}
