import type { AuditFormat } from "@askthread/shared";
import { stringify } from "csv-stringify/sync";
import type { AuditEntry } from "./audit-log.ts";
import type { Calendar } from "./calendar.ts";

const CSV_COLUMNS = [
  "localTime",
  "action",
  "actorType",
  "actorName",
  "entityType",
  "entityName",
  "details",
  "createdAt",
  "id",
  "actorId",
  "entityId",
  "runId",
  "via",
  "credentialName",
  "credentialId",
] satisfies (keyof AuditEntry | "localTime" | "credentialName" | "credentialId")[];

const CSV = {
  columns: CSV_COLUMNS,
  record_delimiter: "windows",
  // Else a lone line feed, a semicolon or a tab could start a new cell, which nothing has checked for a formula.
  quoted: true,
  escape_formulas: true,
} as const;

type Format = { contentType: string; head: string; write(entries: AuditEntry[], calendar: Calendar): string };

export const FORMATS: Record<AuditFormat, Format> = {
  jsonl: {
    contentType: "application/x-ndjson; charset=utf-8",
    head: "",
    write: (entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""),
  },
  csv: {
    contentType: "text/csv; charset=utf-8",
    // Without a byte order mark, Excel reads UTF-8 in the system's own encoding.
    head: stringify([], { ...CSV, header: true, bom: true }),
    write: (entries, calendar) =>
      stringify(
        entries.map((entry) => ({
          ...entry,
          localTime: calendar.wallClock(entry.createdAt),
          credentialName: entry.credential?.name,
          credentialId: entry.credential?.id,
        })),
        CSV,
      ),
  },
};
