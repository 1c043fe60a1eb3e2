import { Refusal } from "@askthread/shared";
import type { Host } from "./adapter.ts";
import { WORDS } from "./words.ts";

/** What to tell the person whose press failed. */
export function explain(error: unknown, host: Host): string {
  if (error instanceof Refusal) return error.message;
  host.report(error);
  return WORDS[host.locale].notSaved;
}
