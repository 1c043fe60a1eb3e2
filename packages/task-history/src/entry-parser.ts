import { type HistoryEntry, parseEntry } from "./json.ts";

/** A longer line is passed over: it holds an attachment, never a task call. */
export const MAX_LINE_LENGTH = 32 * 1024 * 1024;

const OPENING = /^\uFEFF?\{\s*$/;
const INDENTED = /^[ \t]/;

/**
 * Turns JSON Lines text, cut anywhere, into entries. Lines that hold no JSON object are passed over. An object
 * that is indented over several lines, as `opencode export` prints one, is an entry too.
 */
export class EntryParser {
  #unfinished = "";
  #isTooLong = false;
  /** The lines so far of an indented object. */
  #indented: string | undefined;

  push(text: string): HistoryEntry[] {
    const entries: HistoryEntry[] = [];
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.#extend(text.slice(start, end));
      const entry = this.#entryEndingIn(this.#unfinished);
      this.#indented = this.#indentedWith(this.#unfinished);
      if (entry) entries.push(entry);
      this.#unfinished = "";
      this.#isTooLong = false;
      start = end + 1;
    }
    this.#extend(text.slice(start));
    return entries;
  }

  /** Takes a last line that is whole but for its newline. A half-written one keeps waiting for its rest. */
  flush(): HistoryEntry[] {
    const entry = this.#entryEndingIn(this.#unfinished);
    if (!entry) return [];
    this.#indented = undefined;
    this.#unfinished = "";
    return [entry];
  }

  #entryEndingIn(line: string): HistoryEntry | undefined {
    if (this.#indented === undefined) return parseEntry(line);
    if (line.startsWith("}")) return parseEntry(this.#indented + line);
    return INDENTED.test(line) ? undefined : parseEntry(line);
  }

  #indentedWith(line: string): string | undefined {
    if (OPENING.test(line)) return "{";
    const goesOn = this.#indented !== undefined && INDENTED.test(line);
    const text = goesOn ? this.#indented + line.trimStart() : undefined;
    return text && text.length <= MAX_LINE_LENGTH ? text : undefined;
  }

  #extend(part: string): void {
    this.#isTooLong ||= this.#unfinished.length + part.length > MAX_LINE_LENGTH;
    this.#unfinished = this.#isTooLong ? "" : this.#unfinished + part;
  }
}
