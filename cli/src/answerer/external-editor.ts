import { readFileSync } from "node:fs";
import { ExternalEditor } from "@inquirer/external-editor";

/** `text` as the person leaves it in their editor, without the BOM and last line end that editors add unasked. */
export function editOutside(text: string): string {
  const editor = new ExternalEditor(text, { mode: 0o600, postfix: ".txt" });
  try {
    editor.run();
    if (editor.lastExitStatus !== 0)
      throw new Error(`"${editor.editor.bin}" failed or is missing. Set EDITOR.`);
    // The library guesses the encoding, and can take short UTF-8 for something else.
    let saved = readFileSync(editor.tempFile, "utf8");
    if (!text.startsWith("\uFEFF")) saved = saved.replace(/^\uFEFF/, "");
    return text.endsWith("\n") ? saved : saved.replace(/\r?\n$/, "");
  } finally {
    editor.cleanup();
  }
}
