// Edits JSON settings in place, so that their layout and comments survive.
import { applyEdits, type JSONPath, modify, type ParseError, parse } from "jsonc-parser/lib/esm/main.js";
import { isRecord } from "../input.ts";
import { FOREIGN_ENTRY, type Launch, startsMcp } from "./launch.ts";
import { HOOK_COMMAND } from "./names.ts";

function valueAt(text: string, path: string[]): unknown {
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

function set(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const start = text.trim() ? text : "{}\n";
  return applyEdits(start, modify(start, path, value, { formattingOptions }));
}

/** Removes a field, and each object that this leaves empty. Nothing at all left is "". */
function remove(text: string, path: string[]): string {
  if (path.length === 0) return text.replace(/^\s*\{\s*\}\s*$/, "");
  const rest = set(text, path, undefined);
  const parent = path.slice(0, -1);
  return Object.keys(valueAt(rest, parent) ?? {}).length === 0 ? remove(rest, parent) : rest;
}

const SERVER_PATH = ["mcpServers", "askthread"];

/** Adds the MCP server, or without `launch` takes it out. */
export function withJsonServer(text: string, launch: Launch | undefined): string {
  const existing = valueAt(text, SERVER_PATH);
  const ours = isRecord(existing) && startsMcp(existing) ? existing : undefined;
  if (!launch) return ours ? remove(text, SERVER_PATH) : text;
  if (existing && !ours) throw new Error(FOREIGN_ENTRY);
  const env = launch.env && { env: { ...Object(ours?.env), ...launch.env } };
  return set(text, SERVER_PATH, { type: "stdio", ...ours, ...launch, ...env });
}

const HOOKS_PATH = ["hooks", "PermissionRequest"];

const isOurHook = (hook: unknown) =>
  isRecord(hook) && typeof hook.command === "string" && hook.command.includes(`cli.js' '${HOOK_COMMAND}'`);

/** Adds the permission hook beside any others, or without `hook` takes it out. */
export function withHook(text: string, hook: { command: string; timeout: number } | undefined): string {
  const groups = valueAt(text, HOOKS_PATH) ?? [];
  if (!Array.isArray(groups)) throw new Error(`${HOOKS_PATH.join(".")} isn't a list. Fix it first`);
  const groupAt = groups.findIndex((group) => Array.isArray(group?.hooks) && group.hooks.some(isOurHook));
  const entry = hook && { type: "command", ...hook };
  if (groupAt < 0) return entry ? set(text, HOOKS_PATH, [...groups, { hooks: [entry] }]) : text;

  const hooks: unknown[] = groups[groupAt].hooks;
  if (entry) return set(text, [...HOOKS_PATH, groupAt, "hooks", hooks.findIndex(isOurHook)], entry);
  const others = hooks.filter((each) => !isOurHook(each));
  const kept =
    others.length > 0
      ? groups.with(groupAt, { ...groups[groupAt], hooks: others })
      : groups.toSpliced(groupAt, 1);
  return kept.length > 0 ? set(text, HOOKS_PATH, kept) : remove(text, HOOKS_PATH);
}
