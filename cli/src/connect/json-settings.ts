// Edits JSON settings in place, so that their layout and comments survive.
import { isDeepStrictEqual } from "node:util";
import {
  applyEdits,
  type Edit,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type ParseError,
  parse,
  parseTree,
  visit,
} from "jsonc-parser/lib/esm/main.js";
import { isRecord } from "../input.ts";
import { type Launch, type ServerTable, serverEntry } from "./launch.ts";
import type { Entry, Preference } from "./setting.ts";

export function valueAt(text: string, path: string[]): unknown {
  const faults: ParseError[] = [];
  const root = parse(text, faults, { allowTrailingComma: true, allowEmptyContent: true });
  if (faults[0]) {
    throw new Error(
      `line ${text.slice(0, faults[0].offset).split("\n").length} isn't valid JSON. Fix it first`,
    );
  }
  return path.reduce((value, name, depth) => {
    if (value === undefined || isRecord(value)) return value?.[name];
    throw new Error(`${path[depth - 1] ?? "it"} isn't an object. Fix it first`);
  }, root);
}

/** Everything else keeps its place. */
function withoutComments(text: string): string {
  const blanks: Edit[] = [];
  visit(text, {
    onComment: (offset, length) => void blanks.push({ offset, length, content: " ".repeat(length) }),
  });
  return applyEdits(text, blanks);
}

/** The library's own removal takes the neighbours' comments along, and breaks a list that is on one line. */
function cut(text: string, path: JSONPath): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const found = root && findNodeAtLocation(root, path);
  if (!found) return text;
  const node = found.parent?.type === "property" ? found.parent : found;
  const end = node.offset + node.length;
  const code = withoutComments(text);
  const commaAfter = /^\s*,/.exec(code.slice(end))?.[0].length;
  const comma = commaAfter ? end + commaAfter - 1 : code.slice(0, node.offset).trimEnd().length - 1;
  // A comment that comes before needs the line break that ends it, unless another follows.
  const endsItsLine = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(end));
  const start = endsItsLine ? text.slice(0, node.offset).trimEnd().length : node.offset;
  return applyEdits(text, [
    { offset: start, length: end - start, content: "" },
    ...(code[comma] === "," ? [{ offset: comma, length: 1, content: "" }] : []),
  ]);
}

/** In a list, the place -1 is after the last item. Undefined removes what is there. */
export function setAt(text: string, path: JSONPath, value: unknown): string {
  if (value === undefined) return cut(text, path);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const start = text.trim() ? text : "{}\n";
  return applyEdits(start, modify(start, path, value, { formattingOptions }));
}

/** Removes a field, and each object that this leaves empty. Nothing at all left is "". */
export function removeAt(text: string, path: string[]): string {
  if (path.length === 0) return text.replace(/^\s*\{\s*\}\s*$/, "");
  const rest = setAt(text, path, undefined);
  const parent = path.slice(0, -1);
  return Object.keys(valueAt(rest, parent) ?? {}).length === 0 ? removeAt(rest, parent) : rest;
}

export function addJsonPreference(text: string, { path, value, inList }: Preference): string {
  const existing = valueAt(text, path);
  if (existing === undefined) return setAt(text, path, inList ? [value] : value);
  if (!inList) return text;
  if (!Array.isArray(existing)) throw new Error(`${path.join(".")} isn't a list. Fix it first`);
  return existing.includes(value) ? text : setAt(text, [...path, -1], value);
}

export function removeJsonPreference(text: string, { path, value, inList }: Preference): string {
  const existing = valueAt(text, path);
  if (isDeepStrictEqual(existing, inList ? [value] : value)) return removeAt(text, path);
  const at = inList && Array.isArray(existing) ? existing.indexOf(value) : -1;
  return at < 0 ? text : setAt(text, [...path, at], undefined);
}

const SERVER_PATH = ["mcpServers", "askthread"];

const JSON_SERVERS: ServerTable = {
  read: (text) => valueAt(text, SERVER_PATH),
  write: (text, server) => (server ? setAt(text, SERVER_PATH, server) : removeAt(text, SERVER_PATH)),
};

/** The MCP server under `mcpServers`. `defaults` are further fields, which give way to the user's own. */
export const jsonServer = (file: string, launch: Launch, defaults: object = { type: "stdio" }): Entry =>
  serverEntry(file, JSON_SERVERS, launch, defaults);
