import * as z from "zod";
import { isoTime, requiredText, textUpTo, uuid } from "../fields.ts";
import { keyed } from "./idempotency.ts";

const adapterConfig = z.object({
  url: z
    .url({ protocol: /^https?$/, error: "Send a full http:// or https:// URL." })
    .max(2000)
    .optional()
    .describe('With `adapterType: "http"`, where wakes are posted. Only owners see it.'),
});

export const agentSchema = z.object({
  id: uuid,
  companyId: uuid,
  name: z.string(),
  role: z.string(),
  title: z.string().nullable(),
  adapterType: z.string(),
  adapterConfig,
  status: z
    .enum(["idle", "terminated"])
    .describe("A terminated agent stays listed, so its cards keep a name."),
  createdAt: isoTime,
  updatedAt: isoTime,
});
export type Agent = z.output<typeof agentSchema>;

const editableFields = z.object({
  name: requiredText(160),
  role: requiredText(80).optional(),
  title: textUpTo(200).nullish(),
  adapterType: requiredText(80).optional(),
  adapterConfig: adapterConfig.optional(),
});

export const createAgentSchema = editableFields.extend(keyed);
export type CreateAgent = z.input<typeof createAgentSchema>;

export const updateAgentSchema = editableFields.partial();
export type UpdateAgent = z.input<typeof updateAgentSchema>;
