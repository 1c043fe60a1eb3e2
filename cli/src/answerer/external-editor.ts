import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isPersonsKey } from "../persons-key.ts";

const IS_WINDOWS = process.platform === "win32";

/** As in git, the setting is a line for the shell, so it may hold flags and quotes. */
function runEditor(file: string): void {
  const editor = process.env.VISUAL || process.env.EDITOR || (IS_WINDOWS ? "notepad" : "vi");
  // An editor may run an agent.
  const { ASKTHREAD_API_KEY: key, ...rest } = process.env;
  const options = { stdio: "inherit", env: isPersonsKey(key) ? rest : process.env } as const;
  const { status } = IS_WINDOWS
    ? spawnSync(`${editor} "${file}"`, { ...options, shell: true })
    : spawnSync("/bin/sh", ["-c", `${editor} "$1"`, "sh", file], options);
  if (status !== 0) throw new Error(`"${editor}" failed or is missing. Set VISUAL or EDITOR.`);
}

/** `text` as the person leaves it in their editor, without the BOM and last line end that editors add unasked. */
export function editOutside(text: string): string {
  const folder = mkdtempSync(path.join(tmpdir(), "askthread-"));
  const file = path.join(folder, "text.txt");
  try {
    writeFileSync(file, text);
    runEditor(file);
    let saved = readFileSync(file, "utf8");
    if (!text.startsWith("\uFEFF")) saved = saved.replace(/^\uFEFF/, "");
    return text.endsWith("\n") ? saved : saved.replace(/\r?\n$/, "");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
