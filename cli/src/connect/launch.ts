import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../input.ts";
import { isPersonsKey } from "../persons-key.ts";
import type { Entry } from "./setting.ts";

/** A file of the built package. The bundler puts this module in `dist/chunks`. */
export const builtFile = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** How a coding agent starts one of Askthread's commands. */
export type Launch = { command: string; args: string[]; env?: Record<string, string> };

/** Full paths, since an editor's PATH often lacks both `node` and `askthread`. */
export const launchOf = (...args: string[]): Launch => ({
  command: process.execPath,
  args: [builtFile("cli.js"), ...args],
});

const FOREIGN_ENTRY = 'it has an MCP server "askthread" that was set up another way. Remove that one first';

/** Where one format keeps the server called "askthread". Writing undefined removes it. */
export type ServerTable = {
  read(text: string): unknown;
  write(text: string, server: object | undefined): string;
};

/** Such as `${NAME}` or `{env:NAME}`, which the agent fills in. People write these to keep a key out of a file. */
export const isReference = (value: unknown): boolean => /^(\$|\{(env|file):)/.test(String(value));

const referencesIn = (env: unknown) =>
  Object.fromEntries(Object.entries(Object(env)).filter(([, value]) => isReference(value)));

const originOf = (url: unknown) => (URL.canParse(String(url)) ? new URL(String(url)).origin : undefined);

/** One server's key is no business of another. */
function checkKeyStaysHome(saved: Record<string, unknown>, given: Launch["env"] = {}): void {
  const { ASKTHREAD_URL: url, ASKTHREAD_API_KEY: key } = saved;
  const moves = given.ASKTHREAD_URL && !isReference(url) && originOf(given.ASKTHREAD_URL) !== originOf(url);
  if (moves && key && !isReference(key) && !given.ASKTHREAD_API_KEY)
    throw new Error("its saved key is for another server. Set ASKTHREAD_API_KEY beside ASKTHREAD_URL");
}

export function serverEntry(file: string, table: ServerTable, launch: Launch, defaults: object): Entry {
  /** Only a server that starts `askthread mcp` is this command's to change. */
  function ours(text: string) {
    const server = table.read(text);
    return isRecord(server) && Array.isArray(server.args) && server.args.includes("mcp") ? server : undefined;
  }
  return {
    file,
    title: "MCP server",
    add(text) {
      const saved = ours(text);
      if (!saved && table.read(text)) throw new Error(FOREIGN_ENTRY);
      const kept = Object.fromEntries(
        Object.entries(Object(saved?.env)).filter(([, value]) => !isPersonsKey(value)),
      );
      checkKeyStaysHome(kept, launch.env);
      const env =
        (launch.env ?? saved?.env) ? { env: { ...kept, ...launch.env, ...referencesIn(kept) } } : {};
      const server = { ...defaults, ...saved, ...launch, ...env };
      return isDeepStrictEqual(server, structuredClone(saved)) ? text : table.write(text, server);
    },
    remove: (text) => (ours(text) ? table.write(text, undefined) : text),
    savedEnv: (text) => ours(text) && Object(ours(text)?.env),
    savedCommand(text) {
      const saved = ours(text);
      return saved && [saved.command, saved.args].flat().map(String);
    },
  };
}
