// How something was done: through what, and with which credential.
import * as z from "zod";
import { CHANNEL_SERVICES } from "./channel-services.ts";

export const VIAS = ["board", "terminal", "key", "plugin", ...CHANNEL_SERVICES] as const;
export type Via = (typeof VIAS)[number];

export const viaSchema = z
  .enum(VIAS)
  .nullable()
  .describe("Through what it came. Null for the server's own doing, and in what 0.1.0 stored.");

const credential = z.object({
  id: z.string(),
  name: z.string(),
  vouched: z
    .literal(true)
    .optional()
    .describe("It comes from a link that an owner made, and its name says whose."),
});
export type Credential = z.output<typeof credential>;

export const credentialSchema = credential
  .nullable()
  .describe("The key, sign-in or chat account that was used. It is never the token itself.");
