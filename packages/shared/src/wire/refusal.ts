import * as z from "zod";
import { ERROR_CODES, type ErrorCode } from "../refusal.ts";
import { interactionSchema } from "./interaction.ts";

export const fieldFaultSchema = z.object({
  code: z.string().describe("What is wrong, such as `too_big`. `custom` has only its message."),
  values: z
    .record(z.string(), z.unknown())
    .describe("What the code needs to be put in words, such as `maximum`."),
  path: z.array(z.union([z.string(), z.int()])),
  message: z.string(),
});

export const errorCodeSchema = z.enum(Object.keys(ERROR_CODES) as ErrorCode[]);

export const refusalDetailsSchema = z.looseObject({
  code: errorCodeSchema,
  reason: z.string().optional().describe("Which of the code's causes it is, such as `last_owner`."),
  values: z.record(z.string(), z.unknown()).optional().describe("What the reason needs to be put in words."),
  issues: z.array(fieldFaultSchema).optional(),
  interaction: interactionSchema.optional().describe("The card as it is now."),
});

export const refusalSchema = z.object({
  error: z.string(),
  code: errorCodeSchema,
  details: z
    .union([z.array(fieldFaultSchema), refusalDetailsSchema])
    .describe("A list for a `validation_error`, and otherwise an object."),
});
