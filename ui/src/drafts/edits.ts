// What becomes of a person's edit of one field while other people, and their own saves, change what is stored.
import { sameJson } from "@askthread/shared";
import { bothOf, isConflict, joinRegions, mergeText, type Region } from "./merge-text.ts";

export type Edit = {
  value: unknown;
  /** What the field held when the person began. */
  base?: unknown;
  /** What was last sent, which may have been stored without a reply coming back. */
  sent?: unknown;
  /** The same for the tries before that one, latest first. */
  sentBefore?: unknown[];
};

export type Choice = "mine" | "theirs" | "both";

export type Conflict = {
  mine: unknown;
  theirs: unknown;
  /** The edit that results from a choice. Other conflicts of the field stay. */
  choose(choice: Choice): Edit;
};

export type Merge = {
  value: unknown;
  conflicts: Conflict[];
  /** What others have made of the text since the edit began. */
  theirChange?: { before: string; after: string };
};

const tidied = (text: string) => text.trim().replace(/\s+/g, " ");

/** Whether `saved` is what was sent. The server trims some texts, and drops a list's blank lines. */
function isOwnSave(base: unknown, sent: unknown, saved: unknown): boolean {
  if (sameJson(sent, saved)) return true;
  return (
    typeof sent === "string" && typeof saved === "string" && saved !== base && tidied(sent) === tidied(saved)
  );
}

/** Whether `saved` has every change of `sent`, as when someone has edited on top of it. */
function isBuiltOn(base: unknown, sent: unknown, saved: unknown): boolean {
  if (typeof base !== "string" || typeof sent !== "string" || typeof saved !== "string") return false;
  if (saved === base || sent === base) return false;
  return mergeText(base, sent, saved).every(({ merged, theirs }) => merged === theirs);
}

/** A person's own save is no change by someone else. */
export function baseOf({ base, sent, sentBefore = [] }: Edit, saved: unknown): unknown {
  const tries = sent === undefined ? [] : [sent, ...sentBefore];
  if (tries.some((each) => isOwnSave(base, each, saved))) return saved;
  return tries.find((each) => isBuiltOn(base, each, saved)) ?? base;
}

/** Whether the edit was sent, is stored, and has not been touched since. */
export const hasArrived = ({ value, base, sent }: Edit, saved: unknown): boolean =>
  sent !== undefined &&
  sameJson(value, sent) &&
  (isOwnSave(base, sent, saved) || isBuiltOn(base, sent, saved));

const TRIES_REMEMBERED = 3;

/** The edit once `value` is on its way. While nothing newer has been read, any earlier try may yet prove stored. */
export function beingSent({ base, sent, sentBefore = [] }: Edit, value: unknown, saved: unknown): Edit {
  const inDoubt = sent !== undefined && sameJson(base, saved) ? [sent, ...sentBefore] : [];
  const others = inDoubt.filter((each) => !sameJson(each, value)).slice(0, TRIES_REMEMBERED);
  return { value, base: saved, sent: value, ...(others.length > 0 && { sentBefore: others }) };
}

/** Any more in one text are decided together. */
const MOST_CONFLICTS = 20;

function conflictIn(regions: Region[], places: Region[]): Conflict {
  const decided = new Set(places);
  const shown = (side: "mine" | "theirs") =>
    places.map((place) => place[side].replace(/^\n+|^ (?=\S)/, "").trimEnd()).join("\n⋯\n");
  const chosen = (place: Region, choice: Choice) => (choice === "both" ? bothOf(place) : place[choice]);
  return {
    mine: shown("mine"),
    theirs: shown("theirs"),
    choose: (choice) => ({
      value: joinRegions(regions, (each) =>
        decided.has(each) ? chosen(each, choice) : (each.merged ?? each.mine),
      ),
      base: joinRegions(regions, (each) =>
        isConflict(each) && !decided.has(each) ? each.base : each.theirs,
      ),
    }),
  };
}

/** The edit on top of what is `saved` by now. */
export function mergeEdit(edit: Edit, saved: unknown): Merge {
  const { value } = edit;
  const base = baseOf(edit, saved);
  if (sameJson(base, saved) || sameJson(value, saved)) return { value, conflicts: [] };
  if (typeof base !== "string" || typeof value !== "string" || typeof saved !== "string") {
    const choose = (choice: Choice) => ({ value: choice === "theirs" ? saved : value, base: saved });
    return { value, conflicts: [{ mine: value, theirs: saved, choose }] };
  }
  // Someone who types on during a save builds on what they sent, which the server may have trimmed.
  if (base.trim() === saved) return { value, conflicts: [] };
  const regions = mergeText(base, value, saved);
  const places = regions.filter(isConflict);
  const decisions = places.length > MOST_CONFLICTS ? [places] : places.map((place) => [place]);
  return {
    value: joinRegions(regions, ({ merged, mine }) => merged ?? mine),
    conflicts: decisions.map((each) => conflictIn(regions, each)),
    theirChange: { before: base, after: saved },
  };
}
