import * as z from "zod";
import { textUpTo } from "../fields.ts";

/** The field that the body of every create has. */
export const keyed = {
  idempotencyKey: textUpTo(255).nullish().describe("A repeat with this key makes nothing more."),
};

/** The body of a create that takes nothing else. */
export const onlyKeySchema = z.object(keyed);
