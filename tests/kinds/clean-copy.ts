import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaNode } from "execa";

const SHARED = [".pnpm", ".cache"].map((name) => path.join("node_modules", name));
const LEFT_OUT = [".git", "dist", "storybook-static", "coverage", ".askthread-dev", ...SHARED];
const TOOL_CACHE = /\.(vite|vite-temp|experimental-vitest-cache)$/;

/** The repository as a fresh clone has it once installed. Only third-party packages and empty databases are shared. */
export async function cleanCopy(): Promise<string> {
  await execaNode("scripts/run.mjs", ["install"]);
  const root = process.cwd();
  const copy = realpathSync(mkdtempSync(path.join(tmpdir(), "askthread-copy-")));
  // Links between workspace packages are relative, so those of the copy lead into the copy.
  cpSync(root, copy, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (source) => !LEFT_OUT.includes(path.relative(root, source)) && !TOOL_CACHE.test(source),
  });
  for (const folder of SHARED) {
    mkdirSync(folder, { recursive: true });
    symlinkSync(path.join(root, folder), path.join(copy, folder), "junction");
  }
  return copy;
}
