import type { Card } from "@askthread/shared";
import { MINUTE } from "../../platform/clock.ts";
import type { Config } from "../../platform/config.ts";

/** The first of the card's reminder times after `now`. Those missed during downtime are not made up one by one. */
export function nextReminder(
  { reminderMinutes }: Config,
  card: Pick<Card, "createdAt">,
  now: string,
): string | null {
  const times = reminderMinutes.map((minutes) =>
    new Date(Date.parse(card.createdAt) + minutes * MINUTE).toISOString(),
  );
  return times.find((time) => time > now) ?? null;
}
