export { type HistoryMessage, messagesOf } from "./conversation.ts";
export { EntryParser } from "./entry-parser.ts";
export { type HistoryEntry, objectOf, parseEntry } from "./json.ts";
export { headlineOf, overviewOf, type TaskOverview } from "./overview.ts";
export { todosOfConversation } from "./readers/opencode-todos.ts";
export { distillHistory, reduceHistory } from "./reducer.ts";
export { EMPTY_TASK_STATE, TASK_STATUSES, type Task, type TaskState, type TaskStatus } from "./task.ts";
