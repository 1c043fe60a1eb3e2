import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, statSync, writeFileSync } from "node:fs";

/** Writes a file that only its owner can read. A reader sees all of it or none. */
export function writePrivateFile(file: string, content: string | Buffer): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, file);
}

/** Makes a file, or the names in a folder, outlast a power cut. */
export function flush(entry: string): void {
  const isFolder = statSync(entry).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const descriptor = openSync(entry, isFolder ? "r" : "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
