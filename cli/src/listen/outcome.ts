/** What became of a claimed wake. `why` shows on the card's receipt. */
export type Outcome =
  /** `along` are the wakes whose news was handed over too. */
  | { is: "done"; along?: string[] }
  | { is: "failed"; why: string }
  /** Only another listener can take it. */
  | { is: "not ours"; why: string }
  /** Its conversation is busy with another wake. */
  | { is: "early" };
