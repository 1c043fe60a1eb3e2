export const EXIT = {
  /** Done; for a card, accepted or answered. */
  ok: 0,
  /** Rejected, or answered with a no to everything. */
  rejected: 1,
  /** The card ended without an answer, or its answer is about an earlier revision. */
  unanswered: 2,
  /** Anything that went wrong, wrong usage included. */
  error: 3,
  /** `--timeout` ran out, and the card is still pending. */
  pending: 4,
  /** With `--once`: the answer is yes, but another job has used it. */
  used: 5,
} as const;
