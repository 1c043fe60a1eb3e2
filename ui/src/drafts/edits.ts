// What becomes of a person's edit of one field while other people, and their own saves, change what is stored.
import { sameJson } from "@askthread/shared";
import { joinRegions, mergeText, type Region } from "./merge-text.ts";

export type Edit = {
  value: unknown;
  /** What the field held when the person began. */
  base?: unknown;
  /** What was last sent, which may have been stored without a reply coming back. */
  sent?: unknown;
};

export type Choice = "mine" | "theirs" | "both";

export type Conflict = {
  mine: unknown;
  theirs: unknown;
  /** The edit that results from a choice. Other conflicts of the field stay. */
  choose(choice: Choice): Edit;
};

export type Merge = { value: unknown; conflicts: Conflict[] };

const tidied = (text: string) => text.trim().replace(/\s+/g, " ");

/** Whether `saved` is what was last sent. The server trims some texts, and drops a list's blank lines. */
function isOwnSave({ base, sent }: Edit, saved: unknown): boolean {
  if (sent === undefined) return false;
  if (sameJson(sent, saved)) return true;
  return (
    typeof sent === "string" && typeof saved === "string" && saved !== base && tidied(sent) === tidied(saved)
  );
}

/** A person's own save is no change by someone else. */
export const baseOf = (edit: Edit, saved: unknown): unknown => (isOwnSave(edit, saved) ? saved : edit.base);

/** Whether the edit was sent, is stored, and has not been touched since. */
export const hasArrived = (edit: Edit, saved: unknown): boolean =>
  sameJson(edit.value, edit.sent) && isOwnSave(edit, saved);

function conflictIn(regions: Region[], region: Region): Conflict {
  const { mine, theirs } = region;
  const isOpen = (each: Region) => each !== region && each.merged === undefined;
  return {
    mine: mine.replace(/\n$/, ""),
    theirs: theirs.replace(/\n$/, ""),
    choose: (choice) => ({
      value: joinRegions(regions, (each) =>
        each === region ? { mine, theirs, both: theirs + mine }[choice] : (each.merged ?? each.mine),
      ),
      base: joinRegions(regions, (each) => (isOpen(each) ? each.base : each.theirs)),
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
  const regions = mergeText(base, value, saved);
  return {
    value: joinRegions(regions, ({ merged, mine }) => merged ?? mine),
    conflicts: regions.filter(({ merged }) => merged === undefined).map((each) => conflictIn(regions, each)),
  };
}

/** What is left of an edit once its `sent` has been stored: whatever was typed in the meantime. */
export function leftAfterSending({ value, base, sent }: Edit, makesNew: boolean): Edit | undefined {
  if (sent === undefined) return { value, base };
  if (sameJson(value, sent)) return undefined;
  if (!makesNew) return { value, base: sent };
  if (typeof value !== "string" || typeof sent !== "string" || !value.startsWith(sent))
    return { value, base };
  const added = value.slice(sent.length).trimStart();
  return added ? { value: added, base } : undefined;
}
