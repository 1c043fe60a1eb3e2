import { Refusal } from "@askthread/shared";

/** Refuses to add one more where `holder`, such as "A company", has as many `things` as it may. */
export function refuseIfFull(
  count: number,
  limit: number,
  holder: string,
  things: string,
  fix: string,
): void {
  if (count >= limit) throw new Refusal("unprocessable", `${holder} has at most ${limit} ${things}. ${fix}`);
}
