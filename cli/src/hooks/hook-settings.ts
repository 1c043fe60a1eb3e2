// Our entry among the PermissionRequest hooks of a JSON file. Claude Code and Codex list them alike.
import { isDeepStrictEqual } from "node:util";
import type { HookOptions } from "../coding-agents/coding-agent.ts";
import { removeAt, setAt, valueAt } from "../connect/json-settings.ts";
import { type Launch, launchOf } from "../connect/launch.ts";
import type { Entry } from "../connect/setting.ts";
import { isRecord } from "../input.ts";
import { HOOK_COMMAND } from "./names.ts";
import { wordsOfLine } from "./shell-line.ts";

export type SavedHook = { type: "command"; command: string; args?: string[]; timeout: number };
type Group = { matcher?: string; hooks: SavedHook[] };

const HOOKS_PATH = ["hooks", "PermissionRequest"];
/** The agent's own limit comes this much later, which leaves the hook time to end by itself. */
const SPARE_SECONDS = 30;

export function hookLaunch(agent: string, options: HookOptions): Launch & { timeout: number } {
  const { dataDir, timeoutSeconds } = options;
  return {
    ...launchOf(HOOK_COMMAND, "--agent", agent, "--timeout", `${timeoutSeconds}s`, "--data-dir", dataDir),
    timeout: Math.ceil(timeoutSeconds) + SPARE_SECONDS,
  };
}

const wordsOf = ({ command, args }: SavedHook) =>
  Array.isArray(args) ? [command, ...args].map(String) : wordsOfLine(String(command));

function isOurs(hook: SavedHook): boolean {
  const [, script, name] = isRecord(hook) ? wordsOf(hook) : [];
  return name === HOOK_COMMAND && Boolean(script?.endsWith("cli.js"));
}

export function groupsIn(text: string): Group[] {
  const groups = valueAt(text, HOOKS_PATH) ?? [];
  if (Array.isArray(groups)) return groups;
  throw new Error(`${HOOKS_PATH.join(".")} isn't a list. Fix it first`);
}

export type Found = { group: Group; groupAt: number; hook: SavedHook; hookAt: number };

export function findOurHook(text: string): Found | undefined {
  for (const [groupAt, group] of groupsIn(text).entries()) {
    const hook = Array.isArray(group?.hooks) && group.hooks.find(isOurs);
    if (hook) return { group, groupAt, hook, hookAt: group.hooks.indexOf(hook) };
  }
  return undefined;
}

function withHook(text: string, hook: SavedHook): string {
  const found = findOurHook(text);
  if (!found) return setAt(text, HOOKS_PATH, [...groupsIn(text), { hooks: [hook] }]);
  if (isDeepStrictEqual({ ...found.hook }, hook)) return text;
  return setAt(text, [...HOOKS_PATH, found.groupAt, "hooks", found.hookAt], hook);
}

function withoutHook(text: string): string {
  const found = findOurHook(text);
  if (!found) return text;
  const { group, groupAt, hookAt } = found;
  const groups = groupsIn(text);
  const hooks = group.hooks.toSpliced(hookAt, 1);
  const kept = hooks.length > 0 ? groups.with(groupAt, { ...group, hooks }) : groups.toSpliced(groupAt, 1);
  return kept.length > 0 ? setAt(text, HOOKS_PATH, kept) : removeAt(text, HOOKS_PATH);
}

export const hookEntry = (file: string, hook: SavedHook): Entry => ({
  file,
  title: "hook",
  add: (text) => withHook(text, hook),
  remove: withoutHook,
  savedCommand(text) {
    const found = findOurHook(text);
    return found && wordsOf(found.hook);
  },
});
