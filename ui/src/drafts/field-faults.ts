import { AskthreadError } from "@askthread/client";
import type { FieldIssue } from "@askthread/shared";
import { issueInWords } from "../components/error-words.ts";

/** The names that a path may go by, the most exact first: `a.b.0`, `a.b`, `a`, then `b`. */
const namesOf = (path: FieldIssue["path"]): string[] => [
  ...path.map((_, index) => path.slice(0, path.length - index).join(".")),
  ...path.map(String).reverse(),
];

/** The field that a path of the request names, among those that are `drawn`. */
export const fieldNamedBy = (
  path: FieldIssue["path"],
  drawn: Set<string>,
  aliases: Record<string, string> = {},
): string | undefined =>
  namesOf(path)
    .map((name) => aliases[name] ?? name)
    .find((name) => drawn.has(name));

/** A refusal's faults by the place that shows each. `isWhole` if none is left for the form to say. */
export function faultsByPlace<Place>(
  error: Error | null,
  placeOf: (path: FieldIssue["path"]) => Place | undefined,
) {
  const issues = error instanceof AskthreadError ? error.issues : [];
  const faults = new Map<Place, string>();
  let isWhole = issues.length > 0;
  for (const issue of issues) {
    const place = placeOf(issue.path);
    if (!place) isWhole = false;
    else if (!faults.has(place)) faults.set(place, issueInWords(issue));
  }
  return { faults, isWhole };
}
