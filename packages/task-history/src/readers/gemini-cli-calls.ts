// Gemini CLI's task tools: `write_todos` sets the whole list, and the tracker's tools change one task each.
import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectOf, objectsOf, textOf } from "../json.ts";
import type { PlanItem, Task, TaskStatus } from "../task.ts";

const status = z.enum(["pending", "blocked", "in_progress", "completed", "cancelled"]);
const STATUSES: Record<z.infer<typeof status>, TaskStatus> = {
  pending: "pending",
  blocked: "pending",
  in_progress: "inprogress",
  completed: "completed",
  cancelled: "deleted",
};

export const todoList = z.object({ todos: z.array(z.object({ description: z.string(), status })) });
type TodoList = z.infer<typeof todoList>;

export const itemsOf = ({ todos }: TodoList): PlanItem[] =>
  todos.map((todo) => ({ subject: todo.description, status: STATUSES[todo.status] }));

const TASK_TOOL = /^(write_todos$|tracker_)/;
const CHANGED = /^(?:Created|Updated) task (\w+)/;
/** How the tracker shows a task: indented under its parent, between its type and its id. */
const ROW = /^ *(?:epic|task|bug): (.*) \((\w+)\)$/s;

/** `shown` is the whole list after the call. `id` and `description` are those of the task that it changed. */
type TaskCall = { name: string; shown: TodoList; id?: string; description?: string };

export function outputOf({ result }: HistoryEntry): string {
  const { output, error } = objectOf(objectOf(objectsOf(result)[0]?.functionResponse).response);
  return textOf(output ?? error);
}

/** Undefined unless it is a task tool's call that succeeded. */
export function taskCallOf(call: HistoryEntry): TaskCall | undefined {
  const { name } = call;
  if (typeof name !== "string" || !TASK_TOOL.test(name) || call.status !== "success") return undefined;
  const shown = todoList.safeParse(call.resultDisplay).data;
  if (!shown) return undefined;
  const id = CHANGED.exec(outputOf(call))?.[1];
  const { description } = objectOf(call.args);
  return { name, shown, id, description: id && typeof description === "string" ? description : undefined };
}

/** The least that reads as the same call. */
export const asRecorded = ({ name, shown, id, description }: TaskCall): HistoryEntry => ({
  name,
  status: "success",
  args: { description },
  result: id && [{ functionResponse: { response: { output: `Updated task ${id}` } } }],
  resultDisplay: shown,
});

const rowsOf = ({ shown }: TaskCall): Omit<Task, "description">[] =>
  itemsOf(shown).flatMap(({ subject: row, status }) => {
    const [, subject, id] = ROW.exec(row) ?? [];
    return id && subject !== undefined ? { id, subject, status } : [];
  });

/** Applies the calls of one message. */
export function applyTaskCalls(calls: TaskCall[], draft: Draft): void {
  const written = calls.findLast(({ name }) => name === "write_todos");
  if (written) {
    draft.replace(itemsOf(written.shown));
    return;
  }
  const changed = calls.flatMap((call) =>
    rowsOf(call).flatMap((row) => (row.id === call.id ? { ...row, description: call.description } : [])),
  );
  // The calls run side by side, so each is sure only of its own task. Those come first for their order too.
  draft.relist([...changed, ...calls.flatMap(rowsOf), ...changed]);
}
