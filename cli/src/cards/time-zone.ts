const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

/** The zone of the person at this terminal. Where `TZ` names none, they are asked to give an offset. */
export const localTimeZone: string | undefined = timeZone === "Etc/Unknown" ? undefined : timeZone;
