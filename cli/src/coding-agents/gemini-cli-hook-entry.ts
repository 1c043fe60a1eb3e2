import { removeAt, setAt, valueAt } from "../connect/json-settings.ts";
import type { Entry } from "../connect/setting.ts";

type Hook = { name: string; event: string; matcher: string; words: string[] };

// Gemini CLI hands a hook's command to bash, or on Windows to PowerShell.
const [START, QUOTE] = process.platform === "win32" ? ["& ", "''"] : ["", "'\\''"];

const commandOf = (words: string[]) =>
  START + words.map((word) => `'${word.replaceAll("'", QUOTE)}'`).join(" ");

const wordsOf = (command: string) =>
  command
    .slice(START.length + 1, -1)
    .split("' '")
    .map((word) => word.replaceAll(QUOTE, "'"));

/** One hook in Gemini CLI's settings, known by its name. */
export function geminiHook(file: string, { name, event, matcher, words }: Hook): Entry {
  const list = ["hooks", event];
  const hook = { name, type: "command", command: commandOf(words) };

  /** The user may have moved it into a group of their own. */
  function find(text: string) {
    const groups = valueAt(text, list) ?? [];
    if (!Array.isArray(groups)) throw new Error(`${list.join(".")} isn't a list. Fix it first`);
    for (const [group, hooks] of groups.map((each) => each?.hooks).entries()) {
      const at = Array.isArray(hooks) ? hooks.findIndex((each) => each?.name === name) : -1;
      if (at < 0) continue;
      const path = [...list, group, "hooks", at];
      return { saved: hooks[at], path, isAlone: hooks.length === 1, isLast: groups.length === 1 };
    }
    return undefined;
  }

  return {
    file,
    title: `${event} hook`,
    add(text) {
      const found = find(text);
      if (!found) return setAt(text, [...list, -1], { matcher, hooks: [hook] });
      return found.saved.command === hook.command
        ? text
        : setAt(text, [...found.path, "command"], hook.command);
    },
    remove(text) {
      const found = find(text);
      if (!found) return text;
      if (!found.isAlone) return setAt(text, found.path, undefined);
      return found.isLast ? removeAt(text, list) : setAt(text, found.path.slice(0, -2), undefined);
    },
    savedCommand(text) {
      const found = find(text);
      return found && wordsOf(String(found.saved.command));
    },
  };
}
