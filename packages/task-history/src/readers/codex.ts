import { z } from "zod";
import type { Draft } from "../draft.ts";
import { type HistoryEntry, isObject, objectOf, parseEntry, textOf } from "../json.ts";
import type { PlanItem } from "../task.ts";
import { notePlan, PLAN_NOTE } from "./codex-plan-note.ts";
import { type Plan, planOfScript } from "./codex-script.ts";
import { readEvent, readPrompt } from "./codex-turns.ts";
import { planStatus, type Reader, toStatus } from "./reader.ts";

const WRAPPED = /^(session_meta|response_item|event_msg|turn_context|compacted)$/;
const BARE = /^((function|custom_tool)_call(_output)?|(thread|turn|item)\.[a-z]+)$/;
const PLAN_UPDATED = "Plan updated";
const SCRIPT_STATUS = /^Script (?:completed|failed|terminated|running with cell ID (\S+))/;

const planArguments = z.object({ plan: z.array(z.object({ step: z.string(), status: planStatus })) });
const todoList = z.object({
  type: z.literal("todo_list"),
  items: z.array(z.object({ text: z.string(), completed: z.boolean() })),
});

/** Newer rollouts wrap each item; older ones hold it bare. */
export const itemOf = (entry: HistoryEntry) =>
  entry.type === "response_item" ? objectOf(entry.payload) : entry;

export const outputOf = ({ output }: HistoryEntry) => textOf(objectOf(output).content ?? output);

const toItems = ({ plan }: Plan): PlanItem[] =>
  plan.map(({ step, status }) => ({ subject: step, status: toStatus(status) }));

const cellKey = (cellId: unknown) => `cell ${cellId}`;

function readCall(item: HistoryEntry, call_id: string, draft: Draft) {
  const { type, name } = item;
  if (name === "update_plan") {
    const { data } = planArguments.safeParse(parseEntry(item.arguments));
    if (!data) return undefined;
    draft.openCall(call_id, { type: "replace", items: toItems(data) });
    return { type, name, call_id, arguments: JSON.stringify(data) };
  }
  if (name === "exec") {
    const plan = planOfScript(textOf(item.input));
    if (!plan) return undefined;
    draft.openCall(call_id, { type: "script", items: toItems(plan) });
    return { type, name, call_id, input: `await tools.update_plan(${JSON.stringify(plan)})` };
  }
  if (name === "wait") {
    const cell_id = textOf(parseEntry(item.arguments)?.cell_id);
    const script = draft.closeCall(cellKey(cell_id));
    if (!script) return undefined;
    draft.openCall(call_id, script);
    return { type, name, call_id, arguments: JSON.stringify({ cell_id }) };
  }
}

function readOutput(item: HistoryEntry, call_id: string, draft: Draft) {
  const call = draft.peekCall(call_id);
  if (!call) return undefined;
  const text = outputOf(item);
  const used = (output: string) => ({ type: item.type, call_id, output });
  if (call.type !== "script") {
    draft.closeCall(call_id);
    // Codex refuses a plan with an ordinary output that says why.
    if (call.type !== "replace" || !call.items || text.trim() !== PLAN_UPDATED) return used("");
    draft.replace(call.items);
    return used(PLAN_UPDATED);
  }
  // A script may send outputs of its own before the one that says how it ended.
  const [status, cellId] = SCRIPT_STATUS.exec(text) ?? [];
  if (!status) return undefined;
  draft.closeCall(call_id);
  if (cellId) draft.openCall(cellKey(cellId), call);
  else if (status === "Script completed") draft.replace(call.items);
  return used(status);
}

function readPlanNote({ type, role, content }: HistoryEntry, draft: Draft) {
  const text = textOf(content);
  if (role !== "developer" || !text.startsWith(PLAN_NOTE)) return undefined;
  const { data } = planArguments.safeParse(parseEntry(text.slice(PLAN_NOTE.length)));
  if (!data) return undefined;
  // What was read from a script's text may be an earlier plan than this.
  draft.closeCalls("script");
  draft.replace(toItems(data));
  return { type, role, content: [{ type: "input_text", text: notePlan(data) }] };
}

function readRolloutItem(item: HistoryEntry, draft: Draft) {
  const { type, call_id } = item;
  if (typeof call_id !== "string") return undefined;
  if (type === "function_call" || type === "custom_tool_call") return readCall(item, call_id, draft);
  const isOutput = type === "function_call_output" || type === "custom_tool_call_output";
  return isOutput ? readOutput(item, call_id, draft) : undefined;
}

/** `codex exec --json` doesn't say which step is in progress. */
function readTodoList({ type, item }: HistoryEntry, draft: Draft) {
  const { data } = todoList.safeParse(item);
  if (!data) return undefined;
  draft.replace(
    data.items.map(({ text, completed }) => ({ subject: text, status: completed ? "completed" : "pending" })),
  );
  return { type, item: data };
}

export const codex: Reader = {
  format: "codex",
  recognizes(entry) {
    const { type } = entry;
    if (typeof type !== "string")
      return entry.record_type === "state" || ("instructions" in entry && "timestamp" in entry);
    if (type === "message") return typeof entry.role === "string" && Array.isArray(entry.content);
    return BARE.test(type) || (WRAPPED.test(type) && isObject(entry.payload));
  },
  read(entry, draft) {
    if (entry.type === "event_msg") return readEvent(objectOf(entry.payload), draft);
    if (objectOf(entry.item).type === "todo_list") return readTodoList(entry, draft);
    const item = itemOf(entry);
    if (item.type !== "message") return readRolloutItem(item, draft);
    return readPlanNote(item, draft) ?? readPrompt(item, draft);
  },
};
