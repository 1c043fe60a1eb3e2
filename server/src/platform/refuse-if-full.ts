import { type Reason, Refusal } from "@askthread/shared";

/**
 * Refuses to add one more where `holder`, such as "A company", has as many `things` as it may. A limit that a
 * person can reach on the board has a `reason`.
 */
export function refuseIfFull(
  count: number,
  limit: number,
  holder: string,
  things: string,
  fix: string,
  reason?: Extract<Reason, `too_many_${string}`>,
): void {
  if (count < limit) return;
  const message = `${holder} has at most ${limit} ${things}. ${fix}`;
  throw new Refusal("unprocessable", message, reason && { reason, values: { limit } });
}
