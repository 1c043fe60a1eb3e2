import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectOf, textOf } from "../json.ts";
import type { PlanItem } from "../task.ts";
import { planStatus, type Reader, toStatus } from "./reader.ts";

// An agent's own status starts with "_". All we know of such a task is that it isn't done.
const status = z.union([
  planStatus,
  z.literal("cancelled"),
  z
    .string()
    .startsWith("_")
    .transform(() => "pending" as const),
]);
const entries = z.array(z.object({ content: z.string(), status }));
// Drafts of version 2 said `id`.
const planId = { planId: z.string().optional(), id: z.string().optional() };

const planUpdate = z.discriminatedUnion("sessionUpdate", [
  z.object({ sessionUpdate: z.literal("plan"), entries }),
  z.object({ sessionUpdate: z.literal("plan_update"), plan: z.object({ ...planId, entries }) }),
  z.object({ sessionUpdate: z.literal("plan_removed"), ...planId }),
]);

const toItems = (plan: z.infer<typeof entries>): PlanItem[] =>
  plan.map(({ content, status }) => ({
    subject: content,
    status: status === "cancelled" ? "deleted" : toStatus(status),
  }));

const idOf = (plan: { planId?: string; id?: string }) => plan.planId ?? plan.id ?? "";

function apply(update: z.infer<typeof planUpdate>, draft: Draft): void {
  if (update.sessionUpdate === "plan") draft.replacePlan("", toItems(update.entries));
  else if (update.sessionUpdate === "plan_removed") draft.replacePlan(idOf(update), []);
  else draft.replacePlan(idOf(update.plan), toItems(update.plan.entries));
}

export const updateOf = ({ method, params }: HistoryEntry) =>
  objectOf(method === "session/update" && objectOf(params).update);

export const acp: Reader = {
  format: "acp",
  recognizes: ({ method }) => typeof method === "string" && method.startsWith("session/"),
  read(entry, draft) {
    const found = updateOf(entry);
    const mayBePlan = textOf(found.sessionUpdate).startsWith("plan");
    const update = mayBePlan ? planUpdate.safeParse(found).data : undefined;
    if (!update) return undefined;
    apply(update, draft);
    return { jsonrpc: "2.0", method: "session/update", params: { update } };
  },
};
