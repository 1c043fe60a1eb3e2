// The events of yoi, a terminal agent: https://github.com/HareK02/yoi
import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectOf, objectsOf, parseEntry, textOf } from "../json.ts";
import { TASK_STATUSES, type Task } from "../task.ts";
import type { Reader } from "./reader.ts";

export const SNAPSHOT_HEADER = "[Session TaskStore snapshot]";
const FENCE_OPEN = "```json\n";
const FENCE_CLOSE = "\n```";
const EVENTS = /^(history|status|usage|(system|user)_message|(turn|run|compact|text|thinking|tool)_[a-z_]+)$/;

const taskid = z.int().nonnegative();
const status = z.enum(TASK_STATUSES);
const create = z.object({ subject: z.string(), description: z.string() });
const update = z.object({
  taskid,
  status: status.nullish(),
  subject: z.string().nullish(),
  description: z.string().nullish(),
});
const snapshot = z.object({ tasks: z.array(create.extend({ taskid, status })) });

const toTask = ({
  taskid,
  status,
  subject,
  description,
}: z.infer<typeof snapshot>["tasks"][number]): Task => ({
  id: String(taskid),
  status,
  subject,
  description,
});

function adopt({ tasks }: z.infer<typeof snapshot>, draft: Draft): void {
  draft.restore(tasks.map(toTask));
  draft.nextId = tasks.reduce((highest, task) => Math.max(highest, task.taskid), 0) + 1;
}

/** As in yoi, a call counts once its arguments are final. Its result may still correct it. */
function readCall({ id: given, name, arguments: json }: HistoryEntry, draft: Draft) {
  const id = typeof given === "string" ? given : undefined;
  const expectResult = (taskId: string) =>
    id && draft.openCall(id, { type: "applied", id: taskId, before: draft.get(taskId) });
  if (name === "TaskCreate") {
    const { data } = create.safeParse(parseEntry(json));
    if (!data) return undefined;
    expectResult(String(draft.nextId));
    draft.add({ id: String(draft.nextId++), status: "pending", ...data });
    return { id, name, arguments: JSON.stringify(data) };
  }
  if (name === "TaskUpdate") {
    const { data } = update.safeParse(parseEntry(json));
    if (!data) return undefined;
    expectResult(String(data.taskid));
    draft.update(String(data.taskid), {
      status: data.status ?? undefined,
      subject: data.subject ?? undefined,
      description: data.description ?? undefined,
    });
    return { id, name, arguments: JSON.stringify(data) };
  }
}

/** A result holds the whole list. It is passed on only where the arguments gave another. */
function readResult({ id, output, is_error }: HistoryEntry, draft: Draft) {
  const call = typeof id === "string" ? draft.closeCall(id) : undefined;
  if (call?.type !== "applied") return undefined;
  if (is_error === true) {
    if (call.before) draft.update(call.id, call.before);
    else if (draft.get(call.id)) {
      draft.remove(call.id);
      if (call.id === String(draft.nextId - 1)) draft.nextId--;
    }
    return { id, is_error };
  }
  const { data } = snapshot.safeParse(parseEntry(output)?.snapshot);
  if (!data || JSON.stringify(data.tasks.map(toTask)) === JSON.stringify(draft.list())) return { id };
  adopt(data, draft);
  return { id, output: JSON.stringify({ snapshot: data }) };
}

function readSnapshot({ role, content }: HistoryEntry, draft: Draft) {
  // From any other role, a person could type a snapshot.
  const text = role === "system" ? textOf(content) : "";
  if (!text.startsWith(SNAPSHOT_HEADER)) return undefined;
  const start = text.indexOf(FENCE_OPEN);
  const end = text.indexOf(FENCE_CLOSE, start);
  if (start < 0 || end < 0) return undefined;
  const { data } = snapshot.safeParse(parseEntry(text.slice(start + FENCE_OPEN.length, end)));
  if (!data) return undefined;

  adopt(data, draft);
  const bareText = `${SNAPSHOT_HEADER}\n${FENCE_OPEN}${JSON.stringify(data)}${FENCE_CLOSE}`;
  return { type: "message", role, content: [{ type: "text", text: bareText }] };
}

/** Sent on every connect, with all that the agent still remembers. */
function readHistory(items: HistoryEntry[], draft: Draft) {
  draft.restore([]);
  draft.nextId = 1;
  return items.flatMap((item): HistoryEntry | [] => {
    if (item.type === "message") return readSnapshot(item, draft) ?? [];
    const call = item.type === "tool_call" && readCall(item, draft);
    return call ? { type: "tool_call", ...call } : [];
  });
}

export const yoi: Reader = {
  format: "yoi",
  recognizes: ({ event }) => typeof event === "string" && EVENTS.test(event),
  read(entry, draft) {
    const { event } = entry;
    const data = objectOf(entry.data);
    if (event === "tool_call_done") {
      const call = readCall(data, draft);
      return call && { event, data: call };
    }
    if (event === "tool_result") {
      const result = readResult(data, draft);
      return result && { event, data: result };
    }
    if (event === "system_message") {
      const item = readSnapshot(objectOf(data.item), draft);
      return item && { event, data: { item } };
    }
    if (event === "history" && Array.isArray(data.items)) {
      return { event, data: { items: readHistory(objectsOf(data.items), draft) } };
    }
  },
};
