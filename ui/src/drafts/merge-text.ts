// A three-way merge of two people's edits of one text: by lines, then by the sentences or cells of a line that both changed.
import { byPlace, type Hunk, hunksOf, isBlank, sharedEnds } from "./hunks.ts";

/** A stretch of the text as each side has it. It is a conflict if it has no `merged`. */
export type Region = { base: string; mine: string; theirs: string; merged?: string };

type Side = "mine" | "theirs";
type Change = Hunk & { side: Side };

const SENTENCE_END = /(?<=[^\d\s][.!?])(?= +\S)|(?<=[。！？])(?=[^\s」』）])/;
const TABLE_ROW = /^\s*\|/;
const CELL_END = /(?<=[^\\]\|)/;

const splitLines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** A box gives only LF. The added line end lets the last line compare like any other. */
const linesOf = (text: string) => (text === "" ? [] : splitLines(`${text.replace(/\r\n?/g, "\n")}\n`));

function regionOf(base: string, mine = base, theirs = base): Region {
  const merged = mine === base ? theirs : theirs === base || theirs === mine ? mine : undefined;
  return { base, mine, theirs, merged };
}

export const isConflict = ({ merged }: Region) => merged === undefined;

/** Whether `next`, which starts no earlier, can't simply follow `first`. */
function overlaps(base: string[], first: Change, next: Change): boolean {
  if (first.side === next.side) return false;
  if (next.from < first.to || first.from === next.to) return true;
  if (next.from > first.to + 1 || !base.slice(first.to, next.from).every(isBlank)) return false;
  // Neighbours that add the same words would double them.
  const added = new Set(first.units.map((unit) => unit.trim()));
  return next.units.some((unit) => /[\p{L}\p{N}]/u.test(unit) && added.has(unit.trim()));
}

function groupsOf(base: string[], changes: Change[]) {
  const groups: { from: number; to: number; changes: Change[]; last: Partial<Record<Side, Change>> }[] = [];
  for (const change of changes.toSorted(byPlace)) {
    const group = groups.at(-1);
    if (group && Object.values(group.last).some((each) => overlaps(base, each, change))) {
      group.changes.push(change);
      group.last[change.side] = change;
      group.to = Math.max(group.to, change.to);
    } else {
      groups.push({ from: change.from, to: change.to, changes: [change], last: { [change.side]: change } });
    }
  }
  return groups;
}

function mergeUnits(base: string[], edited: Record<Side, string[]>): Region[] {
  const between = (from: number, to?: number) => base.slice(from, to).join("");
  const changesOf = (side: Side) => hunksOf(base, edited[side]).map((hunk) => ({ ...hunk, side }));

  const regions: Region[] = [];
  let done = 0;
  for (const { from, to, changes } of groupsOf(base, [...changesOf("mine"), ...changesOf("theirs")])) {
    const textOf = (side: Side) => {
      const own = changes.filter((change) => change.side === side);
      const parts = own.map(
        (hunk, index) => between(own[index - 1]?.to ?? from, hunk.from) + hunk.units.join(""),
      );
      return parts.join("") + between(own.at(-1)?.to ?? from, to);
    };
    const region = regionOf(between(from, to), textOf("mine"), textOf("theirs"));
    const onlyDeletes = changes.every(({ units }) => units.length === 0);
    if (from > done) regions.push(regionOf(between(done, from)));
    regions.push(onlyDeletes ? { ...region, merged: "" } : region);
    done = to;
  }
  return [...regions, regionOf(between(done))];
}

/** Cells repeat too often to be recognised, so they are compared by their column. A conflict shows its whole row. */
function mergeRow(row: Region): Region {
  const [base, mine, theirs] = [
    row.base.split(CELL_END),
    row.mine.split(CELL_END),
    row.theirs.split(CELL_END),
  ];
  if (mine.length !== base.length || theirs.length !== base.length) return row;
  const cells = base.map((cell, column) => regionOf(cell, mine[column], theirs[column]));
  return cells.some(isConflict) ? row : { ...row, merged: cells.map(({ merged }) => merged).join("") };
}

function mergeWithinLine(line: Region): Region[] {
  const { base, mine, theirs } = line;
  if (!isConflict(line) || [base, mine, theirs].some((text) => splitLines(text).length !== 1)) return [line];
  if (TABLE_ROW.test(base)) return [mergeRow(line)];
  const sentences = (text: string) => text.slice(0, -1).split(SENTENCE_END);
  const parts = mergeUnits(sentences(base), { mine: sentences(mine), theirs: sentences(theirs) });
  return parts.some(({ merged }) => merged) ? [...parts, regionOf("\n")] : [line];
}

/** Conflicts with nothing between them are decided together. */
function joinNeighbours(regions: Region[]): Region[] {
  const joined: Region[] = [];
  for (const region of regions) {
    const last = joined.at(-1);
    if (!last || !isConflict(last) || !isConflict(region)) joined.push({ ...region });
    else for (const side of ["base", "mine", "theirs"] as const) last[side] += region[side];
  }
  return joined;
}

const mergeLines = (base: string[], mine: string[], theirs: string[]) =>
  joinNeighbours(mergeUnits(base, { mine, theirs }).flatMap(mergeWithinLine));

/** A form asks for the same few merges at every draw, and a keystroke changes only one of them. */
let recent: { texts: string[]; regions: Region[] }[] = [];
const MERGES_REMEMBERED = 8;

export function mergeText(base: string, mine: string, theirs: string): Region[] {
  const texts = [mine, theirs, base];
  const known = recent.find((each) => each.texts.every((text, index) => text === texts[index]));
  const merge = known ?? { texts, regions: mergeLines(linesOf(base), linesOf(mine), linesOf(theirs)) };
  recent = [merge, ...recent.filter((each) => each !== merge)].slice(0, MERGES_REMEMBERED);
  return merge.regions;
}

/** Their version of a conflict, then mine. If one only adds lines to the other, it is both already. */
export function bothOf({ mine, theirs }: Region): string {
  if (!theirs.endsWith("\n"))
    return /[!-~]$/.test(theirs) && /^\S/.test(mine) ? `${theirs} ${mine}` : theirs + mine;
  const [first, second] = [splitLines(theirs), splitLines(mine)];
  const { head, tail } = sharedEnds(first, second);
  if (head + tail < Math.min(first.length, second.length)) return theirs + mine;
  return first.length > second.length ? theirs : mine;
}

/** The whole text that results from taking one version of each region. */
export const joinRegions = (regions: Region[], pick: (region: Region) => string): string =>
  regions.map(pick).join("").replace(/\n$/, "");
