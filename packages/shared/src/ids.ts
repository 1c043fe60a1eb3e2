// Checks on lists of ids. The board loads these, so they stand apart from the schemas.
import { type FieldIssue, fieldIssue, quote } from "./refusal.ts";

type PathOf = (index: number) => FieldIssue["path"];

export function repeatedIds(ids: readonly string[], pathOf: PathOf): FieldIssue[] {
  const seen = new Set<string>();
  return ids.flatMap((id, index) => {
    const repeated = seen.has(id);
    seen.add(id);
    return repeated
      ? [fieldIssue(pathOf(index), "repeated", `${quote(id)} appears twice. Use each id once.`, { id })]
      : [];
  });
}

/** Reports each of `ids` that is not among `known`, the ids listed at `source` in the card. */
export function unknownIds(
  ids: readonly string[],
  known: readonly string[],
  source: string,
  pathOf: PathOf,
): FieldIssue[] {
  const knownIds = new Set(known);
  return ids.flatMap((id, index) =>
    knownIds.has(id)
      ? []
      : [
          fieldIssue(pathOf(index), "unknown_id", `${quote(id)} is unknown. Use an id from ${source}.`, {
            id,
          }),
        ],
  );
}

export const idsOf = (entries: readonly { id: string }[]) => entries.map((entry) => entry.id);
