// What passes between the server and whoever can read its data directory.
import * as z from "zod";
import { textUpTo } from "../fields.ts";
import { linkSchema } from "./people.ts";

export const findingSchema = z.object({
  check: z.string(),
  status: z.enum(["ok", "warning", "problem"]),
  found: z.string(),
  fix: z.string().optional(),
});
export type Finding = z.output<typeof findingSchema>;

export const diagnosisSchema = z.object({ version: z.string(), findings: z.array(findingSchema) });

export const copiedDatabaseSchema = z.object({
  keys: z.record(z.string(), z.string()).describe("The key files, by name."),
});

export const personSchema = z.object({ person: textUpTo(254).optional() });

export const loginReplySchema = z.union([linkSchema, z.object({ printed: z.literal(true) })]);
