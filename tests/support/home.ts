import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { CLI } from "./askthread.ts";

/** A throwaway home with these files. The command sees no other environment. */
export function homeWith(files = {}, variables = (_home) => ({})) {
  const home = fs.mkdtempSync(path.join(tmpdir(), "askthread home's "));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), text);
  }
  const env = {
    HOME: home,
    XDG_DATA_HOME: `${home}/data`,
    XDG_CONFIG_HOME: `${home}/config`,
    ...variables(home),
  };
  const options = { cwd: home, env, extendEnv: false, reject: false };
  const read = (name) => fs.readFileSync(path.join(home, name), "utf8");
  return {
    home,
    read,
    options,
    connect: (...args) => execa(process.execPath, [CLI, "connect", ...args], options),
    files: () =>
      Object.fromEntries(
        fs
          .readdirSync(home, { recursive: true })
          .filter((name) => fs.statSync(path.join(home, name)).isFile())
          .map((name) => [name, read(name)]),
      ),
  };
}
