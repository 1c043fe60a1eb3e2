// Synthetic history entries, written to each format's description, for tests, benchmarks and the demo.
import type { HistoryEntry } from "./json.ts";

type Input = Record<string, unknown>;
type ResultOptions = { text?: string; details?: Input; isError?: boolean };

let calls = 0;
const newCallId = () => `call-${++calls}`;

export const toLines = (entries: HistoryEntry[]) =>
  entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");

export const claude = {
  says: (text: string) => ({ type: "assistant", message: { content: [{ type: "text", text }] } }),
  hears: (content: string) => ({ type: "user", message: { content } }),
  /** A tool call and its result. */
  tool(name: string, input: Input, { text = "Done", details, isError }: ResultOptions = {}) {
    const id = newCallId();
    const result = { type: "tool_result", tool_use_id: id, content: text, is_error: isError };
    const pair: [HistoryEntry, HistoryEntry] = [
      { type: "assistant", message: { content: [{ type: "tool_use", id, name, input }] } },
      { type: "user", message: { content: [result] }, toolUseResult: details },
    ];
    return pair;
  },
  create: (id: number, subject: string, description = "") =>
    claude.tool(
      "TaskCreate",
      { subject, description },
      {
        text: `Task #${id} created successfully: ${subject}`,
        details: { task: { id: String(id), subject } },
      },
    ),
  update: (id: number, status: string) =>
    claude.tool("TaskUpdate", { taskId: String(id), status }, { details: { success: true } }),
  todos: (...contents: string[]) =>
    claude.tool("TodoWrite", { todos: contents.map((content) => ({ content, status: "pending" })) }),
  compaction: () => [
    { type: "system", subtype: "compact_boundary" },
    { type: "user", isCompactSummary: true, message: { content: "A summary of the work so far" } },
  ],
};

export const yoi = {
  call: (name: string, input: Input) => ({
    event: "tool_call_done",
    data: { id: newCallId(), name, arguments: JSON.stringify(input) },
  }),
  create: (subject: string, description = "") => yoi.call("TaskCreate", { subject, description }),
  update: (taskid: number, status: string) => yoi.call("TaskUpdate", { taskid, status }),
  snapshot(tasks: Input[], role = "system") {
    const json = JSON.stringify({ tasks }, null, 2);
    const text = `[Session TaskStore snapshot]\n\nTaskStore: ${tasks.length} task(s)\n\n\`\`\`json\n${json}\n\`\`\`\n\nCarry on.`;
    return {
      event: "system_message",
      data: { item: { type: "message", role, content: [{ type: "text", text }] } },
    };
  },
};

export const codex = {
  event: (type: string, fields: Input = {}) => ({ type: "event_msg", payload: { type, ...fields } }),
  message: (text: string) => ({
    type: "response_item",
    payload: { type: "message", role: "user", content: [{ type: "input_text", text }] },
  }),
  /** All that a rollout records of one prompt. */
  hears: (text: string) => [
    codex.event("task_started"),
    codex.message(text),
    codex.event("user_message", { message: text }),
  ],
  rollback: (turns: number) => codex.event("thread_rolled_back", { num_turns: turns }),
  script(input: string, status = "Script completed") {
    const call_id = newCallId();
    const output = [{ type: "input_text", text: `${status}\nWall time 0.1 seconds\nOutput:\n` }];
    return [
      { type: "custom_tool_call", name: "exec", call_id, input },
      { type: "custom_tool_call_output", call_id, output },
    ].map((payload) => ({ type: "response_item", payload }));
  },
  /** A call and its output, as a newer rollout wraps them. */
  tool(name: string, input: Input, output: unknown) {
    const call_id = newCallId();
    return [
      { type: "function_call", name, call_id, arguments: JSON.stringify(input) },
      { type: "function_call_output", call_id, output },
    ].map((payload) => ({ type: "response_item", payload }));
  },
  plan: (steps: Record<string, string>, output: unknown = "Plan updated") =>
    codex.tool(
      "update_plan",
      { plan: Object.entries(steps).map(([step, status]) => ({ step, status })) },
      output,
    ),
};

export const acp = {
  update: (update: Input) => ({
    jsonrpc: "2.0",
    method: "session/update",
    params: { sessionId: "s1", update },
  }),
  entries: (steps: Record<string, string>) =>
    Object.entries(steps).map(([content, status]) => ({ content, status, priority: "medium" })),
  plan: (steps: Record<string, string>) => acp.update({ sessionUpdate: "plan", entries: acp.entries(steps) }),
};

export { gemini, opencode } from "./testing-gemini-opencode.ts";
