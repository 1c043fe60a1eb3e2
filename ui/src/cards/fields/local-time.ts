// Moments in the time zone of the person at the board.
import { type FormControl, type FormValues, readEntry, textValue } from "@askthread/shared";
import { locale } from "../../i18n/define-strings.ts";

export const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

/** The day or the moment that an entry means, in ISO 8601. */
export const isoOf = (field: FormControl, entry: FormValues[string]): string | undefined =>
  textValue(readEntry(field, entry, timeZone).value);

/** What the person's clock shows at a moment: `2030-01-31T18:00`, with seconds only if it has any. */
export function clockAt(iso: string): string {
  const moment = new Date(iso);
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().replace(/(:00)?\.000Z$|Z$/, "");
}

export const momentInWords = (iso: string): string =>
  `${new Date(iso).toLocaleString(locale, { dateStyle: "full", timeStyle: "short" })} (${timeZone})`;
