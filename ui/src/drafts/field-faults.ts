import { AskthreadError } from "@askthread/client";
import type { FieldIssue } from "@askthread/shared";
import { issueInWords } from "../components/error-words.ts";

/** The names that a path may go by, the most exact first: `a.b.0`, `a.b`, `a`, then `b`. */
const namesOf = (path: FieldIssue["path"]): string[] => [
  ...path.map((_, index) => path.slice(0, path.length - index).join(".")),
  ...path.map(String).reverse(),
];

/** A refusal's faults by the field that shows each. `isWhole` if none is left for the form to say. */
export function faultsByField(error: Error | null, drawn: Set<string>, aliases: Record<string, string> = {}) {
  const issues = error instanceof AskthreadError ? error.issues : [];
  const faults = new Map<string, string>();
  let isWhole = issues.length > 0;
  for (const issue of issues) {
    const field = namesOf(issue.path)
      .map((name) => aliases[name] ?? name)
      .find((name) => drawn.has(name));
    if (!field) isWhole = false;
    else if (!faults.has(field)) faults.set(field, issueInWords(issue));
  }
  return { faults, isWhole };
}
