import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectOf, parseEntry } from "../json.ts";
import type { OpenCall, PlanItem } from "../task.ts";
import { planStatus, toStatus } from "./reader.ts";

export const taskId = z.union([z.string(), z.int().transform(String)]);
export const taskStatus = z.enum([...planStatus.options, "deleted"]);
export const todos = z.array(z.object({ content: z.string(), status: planStatus }));

export const toItems = (list: z.infer<typeof todos>): PlanItem[] =>
  list.map((todo) => ({ subject: todo.content, status: toStatus(todo.status) }));

// Claude Code mends some arguments before it runs a call, so only the result tells that one was wrong.
const ifValid = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const texts = { subject: ifValid(z.string()), description: ifValid(z.string()) };

function tool<Input extends z.ZodRawShape>(
  shape: Input,
  toCall: (input: z.infer<z.ZodObject<Input>>) => OpenCall,
): (input: unknown) => { input: object; call: OpenCall } {
  const schema = z.object(shape);
  return (given) => {
    const input = schema.parse(objectOf(given));
    return { input, call: toCall(input) };
  };
}

const TASK_TOOLS = new Map<unknown, ReturnType<typeof tool>>(
  Object.entries({
    TaskCreate: tool(texts, ({ subject = "", description = "" }) => ({
      type: "create",
      subject,
      description,
    })),
    TaskUpdate: tool(
      { taskId: ifValid(taskId), status: ifValid(taskStatus), ...texts },
      ({ taskId, status, ...rest }) => ({
        type: "update",
        id: taskId,
        changes: { ...rest, status: status && toStatus(status) },
      }),
    ),
    TaskGet: tool({}, () => ({ type: "get" })),
    TaskList: tool({}, () => ({ type: "list" })),
    TodoWrite: tool({ todos: ifValid(todos) }, ({ todos }) => ({
      type: "replace",
      items: todos && toItems(todos),
    })),
  }),
);

export function readCall({ type, id, name, input }: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  const read = type === "tool_use" ? TASK_TOOLS.get(name)?.(input) : undefined;
  if (!read || typeof id !== "string") return undefined;
  draft.openCall(id, read.call);
  return { type, id, name, input: read.input };
}

/** An update's result names the fields that changed. Only the hook's output has the texts that it put there. */
export function readHookOutput(attachment: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  const { type, hookName, toolUseID: id } = attachment;
  if (type !== "hook_success" || hookName !== "PreToolUse:TaskUpdate") return undefined;
  const { updatedInput: input } = objectOf(parseEntry(attachment.stdout)?.hookSpecificOutput);
  if (!input || typeof id !== "string" || !draft.peekCall(id)) return undefined;
  const call = readCall({ type: "tool_use", id, name: "TaskUpdate", input }, draft);
  return { type: "assistant", message: { content: [call] } };
}
