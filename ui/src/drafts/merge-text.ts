// A three-way merge of two people's edits of one text. The unit is a line, or a sentence within one.
import { diffArrays } from "diff";

/** A stretch of the text as each side has it. It is a conflict if it has no `merged`. */
export type Region = { base: string; mine: string; theirs: string; merged?: string };

type Side = "mine" | "theirs";
/** One side put `units` in place of the base's units from `from` up to `to`. */
type Hunk = { side: Side; from: number; to: number; units: string[] };

/** Comparing costs up to the changed units times all units. Past these, all that differs is one change. */
const MOST_CHANGED_UNITS = 2000;
const MOST_STEPS = 10_000_000;

const UNIT_END = /(?<=\n)|(?<=[^\d\s][.!?] |[。！？])(?=\S)/;

/** A box gives only LF. The added line end lets the last line compare like any other. */
const unitsOf = (text: string) => `${text.replace(/\r\n?/g, "\n")}\n`.split(UNIT_END);

function oneHunk(side: Side, base: string[], edited: string[]): Hunk {
  const shortest = Math.min(base.length, edited.length);
  let from = 0;
  while (from < shortest && base[from] === edited[from]) from++;
  let tail = 0;
  while (from + tail < shortest && base.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  return { side, from, to: base.length - tail, units: edited.slice(from, edited.length - tail) };
}

function hunksOf(side: Side, base: string[], edited: string[]): Hunk[] {
  const maxEditLength = Math.min(MOST_CHANGED_UNITS, Math.ceil(MOST_STEPS / (base.length + edited.length)));
  const parts = diffArrays(base, edited, { maxEditLength });
  if (!parts) return [oneHunk(side, base, edited)];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const from = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const before = hunks.at(-1)?.to === from ? hunks.pop() : undefined;
    const units = [...(before?.units ?? []), ...(added ? value : [])];
    hunks.push({ side, from: before?.from ?? from, to: at, units });
  }
  return hunks;
}

/** Whether `next`, which starts no earlier, can't simply follow `first`. */
function overlaps(first: Hunk, next: Hunk): boolean {
  if (next.from !== first.to) return next.from < first.to;
  if (first.from === next.to) return true;
  // Neighbours that add the same words would double them.
  const added = new Set(first.units.map((unit) => unit.trim()));
  return next.units.some((unit) => unit.trim() !== "" && added.has(unit.trim()));
}

function groupsOf(hunks: Hunk[]): { from: number; to: number; hunks: Hunk[] }[] {
  const groups: ReturnType<typeof groupsOf> = [];
  for (const hunk of hunks.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    const group = groups.at(-1);
    if (group?.hunks.some((each) => overlaps(each, hunk))) {
      group.hunks.push(hunk);
      group.to = Math.max(group.to, hunk.to);
    } else {
      groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
    }
  }
  return groups;
}

export function mergeText(baseText: string, mineText: string, theirsText: string): Region[] {
  const units = unitsOf(baseText);
  const between = (from: number, to?: number) => units.slice(from, to).join("");
  const untouched = (text: string): Region => ({ base: text, mine: text, theirs: text, merged: text });
  const changes = [
    ...hunksOf("mine", units, unitsOf(mineText)),
    ...hunksOf("theirs", units, unitsOf(theirsText)),
  ];

  const regions: Region[] = [];
  let done = 0;
  for (const { from, to, hunks } of groupsOf(changes)) {
    const textOf = (side: Side) => {
      const own = hunks.filter((hunk) => hunk.side === side);
      const parts = own.map(
        (hunk, index) => between(own[index - 1]?.to ?? from, hunk.from) + hunk.units.join(""),
      );
      return parts.join("") + between(own.at(-1)?.to ?? from, to);
    };
    const [base, mine, theirs] = [between(from, to), textOf("mine"), textOf("theirs")];
    const merged = mine === base ? theirs : theirs === base || theirs === mine ? mine : undefined;
    regions.push(untouched(between(done, from)), { base, mine, theirs, merged });
    done = to;
  }
  return [...regions, untouched(between(done))];
}

/** The whole text that results from taking one version of each region. */
export const joinRegions = (regions: Region[], pick: (region: Region) => string): string =>
  regions.map(pick).join("").replace(/\n$/, "");
