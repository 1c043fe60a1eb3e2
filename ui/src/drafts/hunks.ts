// What one person changed in a list of lines, or of sentences, in the smallest pieces that can be told apart.
import { diffArrays } from "diff";

/** `units` stand in place of the base's units from `from` up to `to`. */
export type Hunk = { from: number; to: number; units: string[] };

/** Comparing costs the moved units times all units, at each keystroke. Past this, less is told apart. */
const MOST_MOVED_UNITS = 500;
const LEAST_LIKENESS = 0.5;

export const isBlank = (unit: string) => unit.trim() === "";

/** The units that a list has only once. */
function singlesIn(units: string[]): Set<string> {
  const [seen, singles] = [new Set<string>(), new Set<string>()];
  for (const unit of units) {
    if (seen.has(unit)) singles.delete(unit);
    else singles.add(unit);
    seen.add(unit);
  }
  return singles;
}

/** The places, in `base` and in `edited`, of the units that stayed. A blank line says nothing about where it was. */
function anchorsOf(
  base: string[],
  edited: string[],
  candidatesIn: (units: string[]) => Set<string>,
): [number, number][] | undefined {
  // Leaving out what only one side has makes even a whole rewrite quick to compare.
  const [inBase, inEdited] = [candidatesIn(base), candidatesIn(edited)];
  const shared = (units: string[]) =>
    units.flatMap((unit, at) =>
      inBase.has(unit) && inEdited.has(unit) && !isBlank(unit) ? [{ unit, at }] : [],
    );
  const [left, right] = [shared(base), shared(edited)];
  const parts = diffArrays(left, right, {
    comparator: (a, b) => a.unit === b.unit,
    maxEditLength: MOST_MOVED_UNITS,
  });
  if (!parts) return undefined;
  const stayed = (units: typeof left, notHere: "added" | "removed") => {
    let at = 0;
    return parts.flatMap((part) => {
      if (part[notHere]) return [];
      at += part.count;
      return part.added || part.removed ? [] : units.slice(at - part.count, at);
    });
  };
  const stayedRight = stayed(right, "removed");
  return stayed(left, "added").map(({ at }, index) => [at, stayedRight[index]?.at ?? 0]);
}

/** How much of the shorter unit is the other's start and end. Above 1 if they are the same. */
function likeness(a = "", b = ""): number {
  if (a === b) return 2;
  const [x, y] = [a.trimEnd(), b.trimEnd()];
  const { head, tail } = sharedEnds(x, y);
  return (head + tail) / (Math.min(x.length, y.length) || 1);
}

/** As many units in place of as many. Neighbours that were both rewritten are one change. */
function oneForOne(base: string[], from: number, units: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let rewrite: Hunk | undefined;
  for (const [index, unit] of units.entries()) {
    const at = from + index;
    const hunk = { from: at, to: at + 1, units: [unit] };
    const isRewritten = likeness(base[at], unit) < LEAST_LIKENESS;
    if (isRewritten && rewrite) {
      rewrite.to++;
      rewrite.units.push(unit);
      continue;
    }
    if (unit !== base[at]) hunks.push(hunk);
    rewrite = isRewritten ? hunk : undefined;
  }
  return hunks;
}

/** Takes a stretch between two anchors apart, by pairing each edited unit at its ends with what it was. */
function takeApart(base: string[], { from, to, units }: Hunk): Hunk[] {
  const hunks: Hunk[] = [];
  let [start, end] = [0, units.length];
  while (from < to && start < end) {
    const [first, last] = [likeness(base[from], units[start]), likeness(base[to - 1], units[end - 1])];
    if (Math.max(first, last) < LEAST_LIKENESS) break;
    const [at, index] = first >= last ? [from++, start++] : [--to, --end];
    hunks.push(...oneForOne(base, at, units.slice(index, index + 1)));
  }
  const rest = units.slice(start, end);
  const middle = rest.length === to - from ? oneForOne(base, from, rest) : [{ from, to, units: rest }];
  return [...hunks, ...middle].sort(byPlace);
}

export const byPlace = (a: Hunk, b: Hunk) => a.from - b.from || a.to - b.to;

/** A paragraph could have been added before a blank line or after it. Both people's must count as at one place. */
function slideDown(base: string[], hunk: Hunk, limit: number): Hunk {
  let { from, to, units } = hunk;
  if (from < to && units.length > 0) return hunk;
  while (to < limit && base[to] === (units[0] ?? base[from])) {
    units = [...units.slice(1), ...units.slice(0, 1)];
    from++;
    to++;
  }
  return { from, to, units };
}

/** How many units two lists begin with alike, and how many more they end with. */
export function sharedEnds(a: ArrayLike<string>, b: ArrayLike<string>): { head: number; tail: number } {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

export function hunksOf(base: string[], edited: string[]): Hunk[] {
  const { head, tail } = sharedEnds(base, edited);
  const [baseEnd, editedEnd] = [base.length - tail, edited.length - tail];
  const middles = [base.slice(head, baseEnd), edited.slice(head, editedEnd)] as const;
  // A long cut takes many copies of a repeated line with it. The lines that stand once still show what stayed.
  const within = anchorsOf(...middles, (units) => new Set(units)) ?? anchorsOf(...middles, singlesIn) ?? [];
  const anchors = [
    ...within.map(([to, end]) => [head + to, head + end] as const),
    [baseEnd, editedEnd] as const,
  ];
  let [from, start] = [head, head];
  const hunks = anchors.flatMap(([to, end]) => {
    const stretch = { from, to, units: edited.slice(start, end) };
    [from, start] = [to + 1, end + 1];
    return stretch.from === to && stretch.units.length === 0 ? [] : takeApart(base, stretch);
  });
  return hunks.map((hunk, index) => slideDown(base, hunk, hunks[index + 1]?.from ?? base.length));
}
