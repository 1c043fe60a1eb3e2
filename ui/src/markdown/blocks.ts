const FENCE = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})/;

function closes(line: string, [, before = "", fence = ""]: RegExpExecArray): boolean {
  const [, indent = "", run = ""] = /^( *)(`+|~+)[ \t]*$/.exec(line) ?? [];
  return run.startsWith(fence) && indent.length <= before.length + 3;
}

/**
 * Parts a text where its Markdown can be read apart: before an unindented line that follows a blank one, and
 * around an unindented code fence. Joined by line breaks, the blocks are the text again.
 */
export function blocksOf(text: string): string[] {
  const blocks: string[][] = [];
  let fence: RegExpExecArray | null = null;
  let mayPart = true;
  for (const line of text.split("\n")) {
    const isUnindented = /^[^ \t]/.test(line);
    const opened: RegExpExecArray | null = fence ? null : FENCE.exec(line);
    if (blocks.length === 0 || (!fence && isUnindented && (mayPart || opened?.[1] === ""))) blocks.push([]);
    blocks.at(-1)?.push(line);
    mayPart = /^[ \t]*$/.test(line);
    if (!fence) fence = opened;
    else if (closes(line, fence)) {
      mayPart = fence[1] === "";
      fence = null;
    }
  }
  return blocks.map((lines) => lines.join("\n"));
}
