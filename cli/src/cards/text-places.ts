// Where a file's 1041 or 120.50 is text: wherever the schema says so.
import { type AnyInteraction, askSchema, kindOf } from "@askthread/shared";
import type { ZodType } from "zod";
import type { Path } from "../yaml.ts";

const placesIn = (schema: ZodType | undefined, data: unknown): Path[] =>
  (schema?.safeParse(data).error?.issues ?? []).flatMap((issue) =>
    (issue.code === "custom" ? issue.params?.values : issue)?.expected === "string" ? [issue.path] : [],
  );

export const textPlacesInAsk = (ask: unknown): Path[] => placesIn(askSchema, ask);

export const textPlacesInAnswer = (card: AnyInteraction, action: string, body: unknown): Path[] =>
  placesIn(kindOf(card)?.answers[action], body);
