import { type HistoryEntry, objectOf, objectsOf, parseEntry, textOf } from "./json.ts";
import { updateOf } from "./readers/acp.ts";
import { isSideAgent } from "./readers/claude-code.ts";
import { itemOf, outputOf } from "./readers/codex.ts";
import { outputOf as geminiOutputOf } from "./readers/gemini-cli-calls.ts";
import { isExport } from "./readers/opencode.ts";
import { asTodos, messagesInForce } from "./readers/opencode-todos.ts";
import { SNAPSHOT_HEADER } from "./readers/yoi.ts";
import { readerOf } from "./reducer.ts";
import type { HistoryFormat } from "./task.ts";

/** Something in a history that a person would want to read. */
export type HistoryMessage = {
  role: "user" | "agent" | "call" | "result" | "notice";
  text: string;
  /** A piece of streamed text, which continues a message of the same role just before it. */
  isFragment?: boolean;
};

const COMPACTED: HistoryMessage = { role: "notice", text: "The conversation was compacted" };
const ROLLED_BACK: HistoryMessage = { role: "notice", text: "The conversation was rolled back" };

const result = (text: string): HistoryMessage => ({ role: "result", text });

function said(role: unknown, content: unknown): HistoryMessage[] {
  const text = textOf(content);
  if (role === "system" && text.startsWith(SNAPSHOT_HEADER)) return [COMPACTED];
  if (role === "user") return [{ role, text }];
  return role === "assistant" ? [{ role: "agent", text }] : [];
}

/** A call is shown as its tool's name and its plain arguments, such as a command or a path. */
function call(name: unknown, input: unknown): HistoryMessage {
  const values = Object.values(parseEntry(input) ?? objectOf(input)).flat();
  const words = values.filter((value) => typeof value === "string" || typeof value === "number");
  return { role: "call", text: [textOf(name), ...words.slice(0, 3)].join(" ") };
}

function fromClaudeCode(entry: HistoryEntry): HistoryMessage[] {
  if (isSideAgent(entry) || entry.isMeta === true || entry.isCompactSummary === true) return [];
  if (entry.subtype === "compact_boundary") return [COMPACTED];
  const { content } = objectOf(entry.message);
  const tools = objectsOf(content).flatMap((block) => {
    if (block.type === "tool_use") return call(block.name, block.input);
    return block.type === "tool_result" ? result(textOf(block.content)) : [];
  });
  return [...said(entry.type, content), ...tools];
}

function fromCodex(entry: HistoryEntry): HistoryMessage[] {
  const item = entry.type === "item.completed" ? objectOf(entry.item) : itemOf(entry);
  switch (item.type) {
    case "compacted":
      return [COMPACTED];
    case "message":
      return said(item.role, item.content);
    case "agent_message":
      return said("assistant", item.text);
    case "function_call":
      return [call(item.name, item.arguments)];
    case "custom_tool_call":
      return [call(item.name, { input: item.input })];
    case "event_msg":
      return objectOf(item.payload).type === "thread_rolled_back" ? [ROLLED_BACK] : [];
    case "function_call_output":
    case "custom_tool_call_output":
      return [result(outputOf(item))];
    case "command_execution":
      return [call(item.command, {}), result(textOf(item.aggregated_output))];
    default:
      return [];
  }
}

const UNFOLLOWED: HistoryMessage = {
  role: "notice",
  text: "This stream leaves out the tracker's ids. Its tasks show in the stored conversation.",
};

function fromGeminiCli(entry: HistoryEntry): HistoryMessage[] {
  if ("$rewindTo" in entry) return [ROLLED_BACK];
  switch (entry.type) {
    case "message":
      return said(entry.role, entry.content).map((message) => ({
        ...message,
        isFragment: entry.delta === true,
      }));
    case "tool_use":
      return [
        call(entry.tool_name, entry.parameters),
        ...(entry.tool_name === "tracker_create_task" ? [UNFOLLOWED] : []),
      ];
    case "tool_result":
      return [result(textOf(entry.output))];
    case "user":
      return said("user", entry.displayContent ?? entry.content);
    case "gemini": {
      // A message is written first with its text, and then again each time that its calls move on.
      if (!entry.toolCalls) return said("assistant", entry.content);
      const calls = objectsOf(entry.toolCalls);
      if (!calls.every((each) => each.result)) return [];
      return calls.flatMap((each) => [call(each.name, each.args), result(geminiOutputOf(each))]);
    }
    default:
      return [];
  }
}

function fromOpencodePart(role: unknown, part: HistoryEntry): HistoryMessage[] {
  if (part.type === "compaction") return [COMPACTED];
  if (part.type === "text") return part.synthetic ? [] : said(role, part.text);
  const { input, output, error } = objectOf(part.state);
  return part.type === "tool" ? [call(part.tool, input), result(textOf(output ?? error))] : [];
}

function fromOpencode(entry: HistoryEntry): HistoryMessage[] {
  if (isExport(entry))
    return messagesInForce(entry).flatMap(({ role, parts }) =>
      parts.flatMap((part) => fromOpencodePart(role, part)),
    );
  if (entry.type === "session.updated") return [{ role: "notice", text: textOf(objectOf(entry.info).title) }];
  if (entry.type === "todo.updated")
    return [
      result((asTodos(entry.todos) ?? []).map(({ content, status }) => `${content} (${status})`).join("\n")),
    ];
  return fromOpencodePart("assistant", objectOf(entry.part));
}

function fromYoiItem(item: HistoryEntry): HistoryMessage[] {
  return item.type === "tool_call" ? [call(item.name, item.arguments)] : said(item.role, item.content);
}

function fromYoi(entry: HistoryEntry): HistoryMessage[] {
  const data = objectOf(entry.data);
  switch (entry.event) {
    case "text_done":
      return said("assistant", data.text);
    case "tool_call_done":
      return [call(data.name, data.arguments)];
    case "tool_result":
      return [result(textOf(data.output))];
    case "system_message":
      return fromYoiItem(objectOf(data.item));
    case "history":
      return [{ role: "notice", text: "Connected" }, ...objectsOf(data.items).flatMap(fromYoiItem)];
    default:
      return [];
  }
}

function fromAcp(entry: HistoryEntry): HistoryMessage[] {
  if (entry.method === "session/prompt") return said("user", objectOf(entry.params).prompt);
  const update = updateOf(entry);
  switch (update.sessionUpdate) {
    case "user_message_chunk":
      return [{ role: "user", text: textOf(update.content), isFragment: true }];
    case "agent_message_chunk":
      return [{ role: "agent", text: textOf(update.content), isFragment: true }];
    case "user_message":
      return said("user", update.content);
    case "agent_message":
      return said("assistant", update.content);
    case "tool_call":
      return [call(update.title, {})];
    default:
      return [];
  }
}

const BY_FORMAT: Record<HistoryFormat, (entry: HistoryEntry) => HistoryMessage[]> = {
  "claude-code": fromClaudeCode,
  codex: fromCodex,
  "gemini-cli": fromGeminiCli,
  opencode: fromOpencode,
  yoi: fromYoi,
  acp: fromAcp,
};

/** What the main agent, its user and its tools say in an entry. Tasks never depend on this. */
export function messagesOf(entry: HistoryEntry): HistoryMessage[] {
  const reader = readerOf(entry);
  return reader ? BY_FORMAT[reader.format](entry).filter((message) => message.text !== "") : [];
}
