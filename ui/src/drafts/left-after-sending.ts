import { sameJson } from "@askthread/shared";
import type { Edit } from "./edits.ts";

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
