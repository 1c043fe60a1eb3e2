import type { Backend } from "@askthread/plugin-sdk/host";
import type { Principal } from "../access/principal.ts";
import { getDocument } from "../documents/documents.ts";
import { listCards } from "../interactions/list-cards.ts";
import { presentCards } from "../interactions/present.ts";
import { listComments } from "../issues/comments.ts";
import { getIssue, scopeOf } from "../issues/find-issue.ts";
import type { Services } from "../platform/services.ts";
import { addComment } from "../threads/add-comment.ts";
import { answer, dismiss } from "../threads/answer.ts";
import { askCard } from "../threads/ask.ts";
import { createIssue } from "../threads/create-issue.ts";
import { moveTarget, putDocument } from "../threads/revise-target.ts";
import { inThread, type Thread } from "../threads/thread.ts";
import { updateIssue } from "../threads/update-issue.ts";
import type { PluginRow } from "./plugins.ts";
import { storeCalls } from "./store.ts";

/** A plugin's calls, carried out by the use cases that the routes call, with the rights of its agent. */
export function backendFor(services: Services, { agentId, companyId }: PluginRow): Backend {
  const { db, transaction } = services;
  const principal: Principal = { type: "agent", id: agentId, roles: new Map([[companyId, "agent"]]) };
  const change = (issue: string, work: (thread: Thread) => Promise<unknown>) =>
    inThread(services, principal, issue, work);
  const scopeFor = async (issue: string) => scopeOf(await getIssue(db, principal, issue));

  return {
    "cards.ask": ({ issue, ask }) => change(issue, (thread) => askCard(thread, ask)),
    "cards.list": async ({ issue }) => presentCards(services, await listCards(db, await scopeFor(issue), {})),
    "cards.answer": ({ issue, cardId, answer: { action, ...body } }) =>
      change(issue, (thread) => answer(thread, cardId, action, body)),
    "cards.withdraw": ({ issue, cardId, reason }) =>
      change(issue, (thread) => dismiss(thread, cardId, "withdraw", reason)),

    "issues.get": ({ issue }) => getIssue(db, principal, issue),
    "issues.create": ({ fields }) =>
      transaction(async (tx) => (await createIssue(services, tx, principal, companyId, fields)).issue),
    "issues.update": ({ issue, fields }) =>
      change(issue, async (thread) => {
        await updateIssue(thread, fields);
        return thread.issue;
      }),

    "comments.list": async ({ issue, query }) => listComments(db, await scopeFor(issue), query),
    "comments.add": ({ issue, body }) => change(issue, (thread) => addComment(thread, { body })),

    "documents.get": async ({ issue, key }) => getDocument(db, { ...(await scopeFor(issue)), key }),
    "documents.put": ({ issue, key, document }) =>
      change(issue, (thread) => putDocument(thread, key, document)),
    "targets.move": ({ issue, key, revisionId }) =>
      change(issue, (thread) => moveTarget(thread, key, revisionId)),

    ...storeCalls(db, agentId),
  };
}
