import { hash } from "node:crypto";
import {
  type Actor,
  type AddComment,
  type Comment,
  isClosed,
  supersedeByComment,
  type UpdateIssue,
} from "@askthread/shared";
import { discuss, impliedCards, namedCard } from "../cards/discuss.ts";
import { linkComment } from "../cards/store/exchange.ts";
import { pendingCardsOn } from "../cards/store/rows.ts";
import { storeChange } from "../cards/store/store-change.ts";
import { findComment, insertComment } from "../issues/comments.ts";
import { scopeOf } from "../issues/find-issue.ts";
import { logOnIssue, type Thread } from "../issues/in-thread.ts";
import { updateIssue } from "./update-issue.ts";

/** A comment that has a key takes its id from it, so that its repeat finds it. */
function idFromKey({ issue, actor }: Thread<Actor>, input: AddComment): string | undefined {
  if (!input.idempotencyKey) return;
  const sent = [issue.id, actor.id, input.idempotencyKey, input.interactionId, input.body];
  const digest = hash("sha256", JSON.stringify(sent));
  // Version 8 is the UUID whose bits are the application's own.
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

/** Whether a comment moves a closed or blocked issue to `todo`. By default, a person's does if an agent has the issue. */
function reopensIssue({ reopen, interactionId }: AddComment, { issue, actor }: Thread<Actor>): boolean {
  // A question about a card leaves the issue waiting for that card.
  const handsBackToAgent = actor.type === "user" && issue.assigneeAgentId !== null && !interactionId;
  const stopped = isClosed(issue) || issue.status === "blocked";
  return stopped && (reopen ?? handsBackToAgent);
}

async function post(thread: Thread<Actor>, input: AddComment, id?: string): Promise<Comment> {
  const { tx, issue, actor, now } = thread;
  const scope = scopeOf(issue);
  const named = input.interactionId && (await namedCard(thread, input.interactionId));
  const comment = await insertComment(tx, scope, input.body, actor, now, id);
  logOnIssue(thread, "issue.comment_added", { commentId: comment.id });

  const pending = named ? [] : await pendingCardsOn(tx, scope);
  const endings = supersedeByComment(pending, { ...input, id: comment.id }, thread);
  for (const change of endings) {
    linkComment(tx, {
      companyId: scope.companyId,
      interactionId: change.card.id,
      commentId: comment.id,
      wakeId: null,
    });
    await storeChange(thread, change, { comment });
  }
  const ended = new Set(endings.map(({ card }) => card.id));
  const left = pending.filter(({ id }) => !ended.has(id));
  await discuss(thread, comment, named ? [named] : await impliedCards(thread, left));
  return comment;
}

/** A person's comment supersedes the cards that yield to one, and is never an answer to them. */
export async function addComment(thread: Thread<Actor>, input: AddComment): Promise<Comment> {
  const id = idFromKey(thread, input);
  const first = id && (await findComment(thread.tx, scopeOf(thread.issue), id));
  if (first) return first;
  if (reopensIssue(input, thread)) await updateIssue(thread, { status: "todo" });
  return post(thread, input, id);
}

/** The edits come first, so that a new assignee gets the comment, and a closing comment doesn't reopen. */
export async function updateAndComment(
  thread: Thread,
  { comment: body, keepPending, idempotencyKey, ...edits }: UpdateIssue,
) {
  const changes = await updateIssue(thread, edits);
  const reopen = edits.status ? false : undefined;
  const comment = body ? await addComment(thread, { body, keepPending, reopen, idempotencyKey }) : null;
  return { ...thread.issue, changes, comment };
}
