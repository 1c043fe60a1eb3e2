// A hook may rewrite a call, so its arguments give only what the result leaves out.
import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, textOf } from "../json.ts";
import type { OpenCall } from "../task.ts";
import { taskId, taskStatus, todos, toItems } from "./claude-code-calls.ts";
import { planStatus, toStatus } from "./reader.ts";

const texts = { subject: z.string(), description: z.string().optional() };
const listed = z.object({ id: taskId, status: planStatus, ...texts });
const listing = z.array(listed);
const created = z.object({ id: taskId, ...texts }).partial({ subject: true });
const updated = z
  .object({ taskId, updatedFields: z.array(z.string()), statusChange: z.object({ to: taskStatus }) })
  .partial();

type Call<Type> = Extract<OpenCall, { type: Type }>;
/** What was used of a result: its text and its structured part. */
type Used = { content?: string; details?: HistoryEntry };

export function readListing(value: unknown, draft: Draft): HistoryEntry[] | undefined {
  const { data } = listing.safeParse(value);
  if (data) draft.reconcile(data.map((task) => ({ ...task, status: toStatus(task.status) })));
  return data;
}

function readCreated(call: Call<"create">, text: string, details: HistoryEntry, draft: Draft): Used {
  const [, idInText, subjectInText] = /^Task #(\S+) created(?: successfully: (.+))?/s.exec(text) ?? [];
  const { data } = created.safeParse(details.task);
  // Ids can't be counted: a list may be shared between runs.
  const id = data?.id ?? idInText;
  if (id === undefined) return {};
  // Claude Code may append notes of its own to a result's text.
  const subject = data?.subject ?? subjectInText?.split("\n\n<system-reminder>")[0] ?? call.subject;
  const description = data?.description;
  draft.add({ id, status: "pending", subject, description: description ?? call.description });
  return {
    content: `Task #${id} created successfully: ${subject}`,
    details: { task: { id, subject, description } },
  };
}

function readUpdated(call: Call<"update">, text: string, details: HistoryEntry, draft: Draft): Used {
  const [, idInText, fieldsInText] = /^Updated task #(\S+) ?(.*)/.exec(text) ?? [];
  const { data = {} } = updated.safeParse(details);
  const id = data.taskId ?? idInText ?? call.id;
  if (id === undefined) return {};
  const named = data.updatedFields ?? fieldsInText?.split(", ");
  const fields = ["subject", "description", "status", "deleted"].filter((field) => named?.includes(field));
  const asked = <Field extends keyof typeof call.changes>(field: Field) =>
    !named || fields.includes(field) ? call.changes[field] : undefined;
  const status = data.statusChange?.to ?? (fields.includes("deleted") ? "deleted" : undefined);
  draft.update(id, {
    status: status ? toStatus(status) : asked("status"),
    subject: asked("subject"),
    description: asked("description"),
  });
  return {
    content: named && `Updated task #${id} ${fields.join(", ")}`,
    details: { taskId: id, statusChange: data.statusChange },
  };
}

function apply(call: OpenCall, text: string, details: HistoryEntry, draft: Draft): Used {
  switch (call.type) {
    case "create":
      return readCreated(call, text, details, draft);
    case "update":
      return readUpdated(call, text, details, draft);
    case "replace": {
      const newTodos = todos.safeParse(details.newTodos).data;
      const items = newTodos ? toItems(newTodos) : call.items;
      if (items) draft.replace(items);
      const isAsAsked = JSON.stringify(items) === JSON.stringify(call.items);
      return isAsAsked ? {} : { details: { newTodos } };
    }
    case "get": {
      const task = listed.safeParse(details.task).data;
      if (task) draft.put({ ...task, status: toStatus(task.status) });
      return { details: { task } };
    }
    case "list":
      return { details: { tasks: readListing(details.tasks, draft) } };
    default:
      return {};
  }
}

/** `details` is the structured result, which sits on the line and is optional in stream-json. */
export function readResult(
  block: HistoryEntry,
  details: HistoryEntry,
  draft: Draft,
): { block: HistoryEntry; details?: HistoryEntry } | undefined {
  const { tool_use_id } = block;
  const call = typeof tool_use_id === "string" && draft.closeCall(tool_use_id);
  if (!call) return undefined;
  const result = { type: "tool_result", tool_use_id };
  const text = textOf(block.content);
  if (block.is_error === true || details.success === false || /^Task (#\S+ )?not found/.test(text)) {
    return { block: { ...result, is_error: true } };
  }
  const used = apply(call, text, details, draft);
  return { block: { ...result, content: used.content }, details: used.details };
}
