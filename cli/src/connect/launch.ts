import { fileURLToPath } from "node:url";

/** A file of the built package. The bundler puts this module in `dist/chunks`. */
export const builtFile = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** How a coding agent starts the MCP server. */
export type Launch = { command: string; args: string[]; env?: Record<string, string> };

/** Full paths, since an editor's PATH often lacks both `node` and `askthread`. */
export const launchOf = (...args: string[]): Launch => ({
  command: process.execPath,
  args: [builtFile("cli.js"), ...args],
});

/** Whether an entry called "askthread" starts `askthread mcp`, and so is this command's to change. */
export const startsMcp = (entry: object): boolean =>
  "args" in entry && Array.isArray(entry.args) && entry.args.includes("mcp");

export const FOREIGN_ENTRY =
  'it has an MCP server "askthread" that was set up another way. Remove that one first';
