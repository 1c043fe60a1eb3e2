// Synthetic entries in the shapes that Gemini CLI 0.72 and OpenCode 1.19 write.
import type { HistoryEntry } from "./json.ts";

/** Statuses by subject. */
type Steps = Record<string, string>;

let made = 0;
const newId = () => `id-${++made}`;
const listOf = (steps: Steps, field: string) =>
  Object.entries(steps).map(([subject, status]) => ({ [field]: subject, status }));

export const gemini = {
  hears: (text: string, id = newId()): HistoryEntry => ({ id, type: "user", content: [{ text }] }),
  /** A message as it is written: with its text, with its calls scheduled, and with their results. */
  calls(toolCalls: HistoryEntry[], id = newId()): HistoryEntry[] {
    const message = { id, type: "gemini", content: "" };
    const scheduled = toolCalls.map(({ name, args }) => ({ name, args, status: "scheduled" }));
    return [message, { ...message, toolCalls: scheduled }, { ...message, toolCalls }];
  },
  /** `shown` is the list after the call. A tracker's rows read "task: Build (a1b2c3)". */
  call: (
    name: string,
    args: object,
    output: string,
    shown: Steps = {},
    status = "success",
  ): HistoryEntry => ({
    name,
    args,
    status,
    result: [{ functionResponse: { name, response: { output } } }],
    resultDisplay: { todos: listOf(shown, "description") },
  }),
  streamedTodos(steps: Steps, status = "success"): HistoryEntry[] {
    const tool_id = newId();
    const parameters = { todos: listOf(steps, "description") };
    return [
      { type: "tool_use", tool_name: "write_todos", tool_id, parameters },
      { type: "tool_result", tool_id, status },
    ];
  },
};

export const opencode = {
  todoPart(steps: Steps, status = "completed", id = newId()): HistoryEntry {
    const state = { status, input: { todos: [] }, metadata: { todos: listOf(steps, "content") } };
    return { id, type: "tool", tool: "todowrite", state };
  },
  streamed: (part: HistoryEntry): HistoryEntry => ({ type: "tool_use", sessionID: "ses_1", part }),
  /** `messages` holds each one's parts, by its id. */
  exported: (messages: Record<string, HistoryEntry[]>, revert?: object): HistoryEntry => ({
    info: { id: "ses_1", revert },
    messages: Object.entries(messages).map(([id, parts]) => ({ info: { id, role: "assistant" }, parts })),
  }),
};
