import type { AnyInteraction } from "@askthread/shared";

/** What became of a claimed wake. `why` shows on the card's receipt. */
export type Outcome =
  /** `collected` is a settled card that was handed over whole, so none of its wakes is owed any more. */
  | { is: "done"; collected?: AnyInteraction }
  | { is: "failed"; why: string }
  /** Only another listener can take it. */
  | { is: "not ours"; why: string }
  /** Its conversation is busy with another wake. */
  | { is: "early" };
