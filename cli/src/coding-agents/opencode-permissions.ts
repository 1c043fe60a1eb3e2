// OpenCode allows every tool by default. Of the rules that match a tool, the last one wins.
import { setAt, valueAt } from "../connect/json-settings.ts";
import { savedValue } from "../connect/saved-value.ts";
import type { Entry, Setting } from "../connect/setting.ts";

type Rules = Record<string, unknown>;

const asRules = (permission: unknown): Rules =>
  typeof permission === "string" ? { "*": permission } : Object(permission);

function matches(pattern: string, name: string): boolean {
  const escaped = pattern.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", ".*").replaceAll("?", ".")}$`).test(name);
}

/** `tools` is the older setting, which `permission` overrides. */
function rulesIn(files: string[]): Rules {
  const merged = (name: string): Rules =>
    Object.assign({}, ...files.map((file) => asRules(savedValue(file, [name]))));
  const older = Object.entries(merged("tools")).map(([name, isOn]) => [name, isOn ? "allow" : "deny"]);
  return { ...Object.fromEntries(older), ...merged("permission") };
}

/** `"permission": "ask"` is short for one rule, and has no room for more. Both spellings mean the same. */
const spelledOut = (file: string): Entry => ({
  file,
  title: "permissions",
  add(text) {
    const permission = valueAt(text, ["permission"]);
    return typeof permission === "string" ? setAt(text, ["permission"], asRules(permission)) : text;
  },
  remove: (text) => text,
});

/** Rules for `file`. `merged` are all the files that OpenCode reads, in its order. */
export function permissionSettings(
  file: string,
  merged: string[],
  { tools, otherTools }: { tools: string[]; otherTools: string[] },
): Setting[] {
  const theirs = Object.entries(rulesIn(merged));
  const fullName = (tool: string) => `askthread_${tool}`;
  const lastRuleFor = (name: string) => theirs.findLast(([pattern]) => matches(pattern, name)) ?? [];
  const rule = (value: string) => (name: string) => ({ file, path: ["permission", name], value });
  // A rule that names the tool is the user's last word on it, and "ask" must never loosen a "deny".
  const hasOwnRule = (name: string) => lastRuleFor(name)[0] === name;
  const isDenied = (name: string) => lastRuleFor(name)[1] === "deny";
  return [
    spelledOut(file),
    ...tools
      .map(fullName)
      .filter((name) => !hasOwnRule(name))
      .map(rule("allow")),
    ...otherTools
      .map(fullName)
      .filter((name) => !hasOwnRule(name) && !isDenied(name))
      .map(rule("ask")),
  ];
}
