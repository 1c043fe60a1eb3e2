import { quote, Refusal } from "@askthread/shared";
import type { Backend } from "../host/calls.ts";
import { checkStoreRoom } from "../host/limits.ts";
import { answer, ask, dismiss, PLUGIN, present } from "./cards.ts";
import type { Memory } from "./memory.ts";
import { addComment, moveTarget, putDocument, updateIssue } from "./threads.ts";

/** The plugin's calls, carried out in memory. */
export const memoryBackend = (memory: Memory, stored: Map<string, unknown>): Backend => ({
  "cards.ask": (call) => ask(memory, PLUGIN, call.issue, call.ask),
  "cards.list": ({ issue }) => memory.cardsOf(memory.issue(issue).id).map((card) => present(memory, card)),
  "cards.answer": (call) => answer(memory, PLUGIN, memory.card(call.issue, call.cardId), call.answer),
  "cards.withdraw": ({ issue, cardId, reason }) =>
    dismiss(memory, PLUGIN, memory.card(issue, cardId), "withdraw", reason),

  "issues.get": ({ issue }) => memory.issue(issue),
  "issues.create": ({ fields }) => memory.addIssue(PLUGIN, fields),
  "issues.update": ({ issue, fields }) => updateIssue(memory, PLUGIN, issue, fields),

  "comments.list"({ issue, query }) {
    const { id } = memory.issue(issue);
    const comments = [...memory.comments.values()].filter((comment) => comment.issueId === id);
    if (query.order === "desc") comments.reverse();
    const first = comments.findIndex((comment) => comment.id === (query.after ?? query.afterCommentId)) + 1;
    return comments.slice(first, first + query.limit);
  },
  "comments.add": ({ issue, body }) => addComment(memory, PLUGIN, issue, { body }),

  "documents.get"({ issue, key }) {
    const document = memory.document(memory.issue(issue).id, key);
    if (document) return document;
    throw new Refusal("not_found", `This issue has no document ${quote(key)}.`);
  },
  "documents.put": (call) => putDocument(memory, PLUGIN, call),
  "targets.move": (call) => moveTarget(memory, PLUGIN, call),

  "store.get": ({ key }) => stored.get(key),
  "store.set"({ key, value }) {
    if (!stored.has(key)) checkStoreRoom(stored.size);
    stored.set(key, value);
  },
  "store.delete"({ key }) {
    stored.delete(key);
  },
});
