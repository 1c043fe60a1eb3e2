import { misfit, notFound, quote } from "@askthread/shared";
import { TZDate } from "@date-fns/tz";
import { DAY } from "../platform/clock.ts";

export const addDays = (day: string, count: number) =>
  new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);

/** Both ends count. */
export const countDays = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

export function checkOrder(from: string | undefined, to: string): void {
  if (from && from > to)
    throw misfit("from", "too_big", `${from} is after the last day, ${to}. Send an earlier one.`, {
      origin: "date",
      maximum: to,
    });
}

function knownZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw notFound(
      "timeZone",
      timeZone,
      `${quote(timeZone)} is unknown. Send a name such as Asia/Tokyo, or UTC.`,
    );
  }
}

/** Days as they are in one time zone, where some have 23 or 25 hours. A day is written `2030-01-31`. */
export function calendarIn(timeZone: string) {
  const zone = knownZone(timeZone);
  const wallClock = (time: string) => new TZDate(time, zone).toISOString().slice(0, 19).replace("T", " ");

  function startOf(day: string): string {
    const date = new Date(day);
    const midnight = new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), zone);
    return new Date(midnight.getTime()).toISOString();
  }

  return {
    wallClock,
    startOf,
    dayOf: (time: string) => wallClock(time).slice(0, 10),
    /** The first moment that is no longer this day. */
    endOf: (day: string) => startOf(addDays(day, 1)),
  };
}

export type Calendar = ReturnType<typeof calendarIn>;
