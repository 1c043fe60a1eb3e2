// How the values of flags are read. Every start loads this file, so it imports next to nothing.
import { type Command, InvalidArgumentError } from "commander";

export type ServerFlags = { dataDir?: string; json?: boolean; asOwner?: boolean };

const collectors = new WeakSet<object>();

/** Lets the flag that `collect` parses be given several times. */
export function repeatable<Collect extends object>(collect: Collect): Collect {
  collectors.add(collect);
  return collect;
}

export const repeated = repeatable((value: string, earlier: string[] = []): string[] => [...earlier, value]);

/**
 * Commander would keep only the last value of a flag that is given twice. And in `--details $EMPTY --wait && deploy`
 * it would take `--wait` for the details.
 */
export function refuseLostFlags(command: Command, words: string[]): void {
  const isFlag = (word: string) => command.options.some(({ long, short }) => [long, short].includes(word));
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    const { long, parseArg } = option;
    const values = new Set<string>();
    command.on(`option:${option.name()}`, (value: string) => {
      if (isFlag(value) && !words.includes(`${long}=${value}`))
        command.error(
          `error: ${long} has no value before ${value}. If that is its value, write ${long}=${value}.`,
        );
      // The values aren't repeated, since one may be a secret.
      if (values.add(value).size > 1 && !(parseArg && collectors.has(parseArg)))
        command.error(`error: ${long} takes one value, and was given two. Give it once.`);
    });
  }
  for (const each of command.commands) refuseLostFlags(each, words);
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const SPAN = /(\d{1,6}(?:\.\d+)?) ?([smhdw]) ?/gi;

/** Reads `90s`, `2h` or `1h30m` as seconds. */
export function duration(text: string): number {
  let seconds = 0;
  const rest = text.replace(SPAN, (_span, count: string, unit: string) => {
    seconds += Number(count) * (SECONDS_IN[unit.toLowerCase()] ?? 0);
    return "";
  });
  if (seconds > 0 && rest === "") return seconds;
  throw new InvalidArgumentError("Give a time with its unit (s, m, h, d or w), such as 90s, 2h or 1h30m.");
}

export type PageFlags = ServerFlags & { limit: number; after?: string };
