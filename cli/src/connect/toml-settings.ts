// Edits Codex's config.toml as text, since writing it out again would lose its comments.
import { isDeepStrictEqual } from "node:util";
import { parse, stringify, TomlError } from "smol-toml";
import { isRecord } from "../input.ts";
import { FOREIGN_ENTRY, type Launch, startsMcp } from "./launch.ts";

const OUR_HEADER = /^\[\s*mcp_servers\s*\.\s*["']?askthread["']?\s*[.\]]/;
const BEFORE_A_HEADER = /^(?=\[)/m;

function read(text: string) {
  const { mcp_servers: servers, ...settings } = parse(text);
  const { askthread: entry, ...otherServers } = isRecord(servers) ? servers : { askthread: undefined };
  return { entry, rest: { settings, otherServers } };
}

/** The comments that end a table describe the next one. */
function closingComments(table: string): string {
  const lines = table.split(/(?<=\n)/);
  const closing = lines.slice(lines.findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1);
  return closing.join("").trimStart();
}

function rewrite(text: string, entry: object | undefined): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const tables = text.split(BEFORE_A_HEADER);
  const rest = tables.map((table) => (OUR_HEADER.test(table) ? closingComments(table) : table)).join("");
  const ours = entry ? stringify({ mcp_servers: { askthread: entry } }).replaceAll("\n", newline) : "";
  const parts = [rest.trimEnd(), ours.trim()].filter(Boolean);
  return parts.map((part) => part + newline).join(newline);
}

function changesOnlyOurs(before: string, after: string, wanted: boolean): boolean {
  try {
    const { entry, rest } = read(after);
    return Boolean(entry) === wanted && isDeepStrictEqual(rest, read(before).rest);
  } catch {
    return false;
  }
}

function existingEntry(text: string): unknown {
  try {
    return read(text).entry;
  } catch (error) {
    throw error instanceof TomlError ? new Error(`line ${error.line} isn't valid TOML. Fix it first`) : error;
  }
}

/** Adds the MCP server, or without `launch` takes it out. */
export function withTomlServer(text: string, launch: Launch | undefined): string {
  const existing = existingEntry(text);
  const ours = isRecord(existing) && startsMcp(existing) ? existing : undefined;
  if (!launch && !ours) return text;
  if (existing && !ours) throw new Error(FOREIGN_ENTRY);
  const env = launch?.env && { env: { ...Object(ours?.env), ...launch.env } };
  const edited = rewrite(text, launch && { ...ours, ...launch, ...env });
  if (changesOnlyOurs(text, edited, Boolean(launch))) return edited;
  throw new Error(
    "its MCP servers are written inline. Give each a table of its own, as in [mcp_servers.name]",
  );
}
