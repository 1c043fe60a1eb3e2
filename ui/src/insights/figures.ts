import type { EndedCards } from "@askthread/shared";
import { locale } from "../i18n/define-strings.ts";

const NO_FIGURE = "–";

const unit = (name: string, ms: number) => ({
  ms,
  words: new Intl.NumberFormat(locale, { style: "unit", unit: name }),
});
const SECOND = unit("second", 1000);
const LARGER_UNITS = [unit("day", 86_400_000), unit("hour", 3_600_000), unit("minute", 60_000)];
const unitOf = (ms: number) => LARGER_UNITS.find((each) => ms >= each.ms) ?? SECOND;

/** "45 min", "1.5 hr" */
export function formatWait(wait: number | undefined): string {
  if (wait === undefined) return NO_FIGURE;
  const { ms, words } = unitOf(wait);
  const amount = wait / ms;
  return words.format(amount < 10 ? Math.round(amount * 10) / 10 : Math.round(amount));
}

export const formatCount = new Intl.NumberFormat(locale).format;

const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
export const formatShare = (part: number, whole: number) =>
  whole ? percent.format(part / whole) : NO_FIGURE;

function roundNumbersNear(most: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return [1, 2, 3, 4, 6, 8, 10].map((step) => step * magnitude);
}

/** The top of an axis. Its half is labelled too, and there is no half card. */
export const countAxis = (most: number) =>
  roundNumbersNear(most).find((top) => top >= most && top % 2 === 0) ?? most;

export function waitAxis(most: number): number {
  const { ms } = unitOf(most);
  return (
    roundNumbersNear(most / ms)
      .map((top) => top * ms)
      .find((top) => top >= most) ?? most
  );
}

export const unansweredIn = ({ ended, answered }: EndedCards) => ended - answered;
export const staleIn = ({ unanswered }: EndedCards) => unanswered.stale_target ?? 0;
