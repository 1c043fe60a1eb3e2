import type { HookOptions } from "../coding-agents/coding-agent.ts";
import { removeAt, setAt, valueAt } from "../connect/json-settings.ts";
import { launchOf } from "../connect/launch.ts";
import type { Entry } from "../connect/setting.ts";
import { isRecord } from "../input.ts";
import { HOOK_COMMAND } from "./names.ts";

const HOOKS_PATH = ["hooks", "PermissionRequest"];

const isOurHook = (hook: unknown) =>
  isRecord(hook) && typeof hook.command === "string" && hook.command.includes(`cli.js' '${HOOK_COMMAND}'`);

/** Adds the permission hook beside any others, or without `hook` takes it out. */
function withHook(text: string, hook: { command: string; timeout: number } | undefined): string {
  const groups = valueAt(text, HOOKS_PATH) ?? [];
  if (!Array.isArray(groups)) throw new Error(`${HOOKS_PATH.join(".")} isn't a list. Fix it first`);
  const groupAt = groups.findIndex((group) => Array.isArray(group?.hooks) && group.hooks.some(isOurHook));
  const entry = hook && { type: "command", ...hook };
  if (groupAt < 0) return entry ? setAt(text, HOOKS_PATH, [...groups, { hooks: [entry] }]) : text;

  const hooks: unknown[] = groups[groupAt].hooks;
  if (entry) return setAt(text, [...HOOKS_PATH, groupAt, "hooks", hooks.findIndex(isOurHook)], entry);
  const others = hooks.filter((each) => !isOurHook(each));
  const kept =
    others.length > 0
      ? groups.with(groupAt, { ...groups[groupAt], hooks: others })
      : groups.toSpliced(groupAt, 1);
  return kept.length > 0 ? setAt(text, HOOKS_PATH, kept) : removeAt(text, HOOKS_PATH);
}

function savedWords(text: string): string[] | undefined {
  const groups = valueAt(text, HOOKS_PATH);
  const hook = Array.isArray(groups) && groups.flatMap((group) => group?.hooks).find(isOurHook);
  if (!hook) return undefined;
  return String(hook.command)
    .slice(1, -1)
    .split("' '")
    .map((word) => word.replaceAll("'\\''", "'"));
}

export function permissionHookEntry(file: string, { dataDir, timeoutSeconds }: HookOptions): Entry {
  const { command, args } = launchOf(HOOK_COMMAND, "--timeout", `${timeoutSeconds}s`, "--data-dir", dataDir);
  const words = [command, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  // Claude Code's own limit comes later, which leaves the hook time to withdraw its card.
  const hook = { command: words.join(" "), timeout: Math.ceil(timeoutSeconds) + 30 };
  return {
    file,
    title: "hook",
    add: (text) => withHook(text, hook),
    remove: (text) => withHook(text, undefined),
    savedCommand: savedWords,
  };
}
