// `askthread/plugin/testing`: a plugin against the real card lifecycle, in memory.
import { randomUUID } from "node:crypto";
import {
  type AnswerOf,
  type AskInput,
  addCommentSchema,
  askSchema,
  type CreateIssue,
  createIssueSchema,
  documentKey,
  type Interaction,
  type KindName,
  type Party,
  parseInput,
  type UpdateIssue,
  updateIssueSchema,
} from "@askthread/shared";
import { describePlugin, handle, type Plugin } from "../define-plugin.ts";
import type { PluginEvent } from "../events.ts";
import { answerCalls } from "../host/calls.ts";
import { deliveryOf } from "../host/delivery.ts";
import { parseManifest, resolveSettings } from "../host/manifest.ts";
import type { Settings, ValuesOf } from "../settings.ts";
import { memoryBackend } from "./backend.ts";
import { answer, ask, dismiss, PLUGIN, present } from "./cards.ts";
import { type Happening, Memory } from "./memory.ts";
import { addComment, expireOverdueCards, moveTarget, putDocument, updateIssue } from "./threads.ts";

const OTHER_AGENT = { type: "agent", id: randomUUID() } as const;

type CardRef = { id: string; issueId: string };
type Answer = AnswerOf<KindName>;
type FieldsOf<Each, Action> = Each extends { action: Action } ? Omit<Each, "action"> : never;

/** What crosses between a plugin and its host is JSON, so it is here too. */
const asSent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Each method that changes something acts as a person, and returns once the plugin has handled all
 * that followed. It rejects if the change is refused, or if a handler throws.
 */
export function createHarness<S extends Settings>(
  plugin: Plugin<S>,
  options: { settings?: Partial<ValuesOf<S>> } = {},
) {
  const manifest = parseManifest(asSent(describePlugin(plugin)));
  const settings = resolveSettings(manifest, options.settings ?? {});
  const memory = new Memory();
  const person: Party = { type: "user", id: randomUUID(), roles: new Map([[memory.companyId, "owner"]]) };
  const stored = new Map<string, unknown>();
  const backend = memoryBackend(memory, stored);
  let handledCount = 0;

  function eventOf({ subjectId, ...event }: Happening) {
    const card = memory.cards.get(subjectId);
    return {
      ...event,
      issue: memory.issues.get(subjectId),
      comment: memory.comments.get(subjectId),
      document: memory.documents.get(subjectId),
      card: card && present(memory, card),
    } as PluginEvent;
  }

  async function deliverPending() {
    for (let next = memory.happenings[handledCount]; next; next = memory.happenings[++handledCount]) {
      if (next.actor.id === PLUGIN.id) continue;
      const answerCall = answerCalls(manifest, backend);
      const delivery = asSent(deliveryOf(eventOf(next), PLUGIN.id, settings));
      await handle(plugin, delivery, async (method, params) =>
        asSent(await answerCall(method, asSent(params))),
      );
    }
  }

  async function act<Outcome>(change: () => Outcome): Promise<Outcome> {
    const outcome = asSent(change());
    await deliverPending();
    return outcome;
  }

  const find = (card: CardRef) => memory.card(card.issueId, card.id);
  const answerAsPerson = (card: CardRef, given: { action: string }) =>
    act(() => answer(memory, person, find(card), given) as Interaction);

  return {
    createIssue: (fields: CreateIssue) =>
      act(() => memory.addIssue(person, parseInput(createIssueSchema, fields))),
    /** Closing an issue ends its pending cards. */
    updateIssue: (issue: string, fields: Omit<UpdateIssue, "comment" | "keepPending">) =>
      act(() => updateIssue(memory, person, issue, parseInput(updateIssueSchema, asSent(fields)))),
    /** Supersedes the cards that yield to a comment, unless `keepPending` is set. */
    comment: (issue: string, body: string, { keepPending = false } = {}) =>
      act(() => addComment(memory, person, issue, parseInput(addCommentSchema, { body, keepPending }))),
    /** Makes or revises a document. Cards about its last revision go stale. */
    saveDocument: (issue: string, name: string, body: string) =>
      act(() => {
        const key = parseInput(documentKey, name);
        const baseRevisionId = memory.document(memory.issue(issue).id, key)?.latestRevisionId;
        return putDocument(memory, person, { issue, key, document: { body, baseRevisionId } });
      }),
    moveTarget: (issue: string, key: string, revisionId: string) =>
      act(() => moveTarget(memory, person, { issue, key, revisionId })),
    /** Asks as another agent, which the plugin hears as `card.created`. */
    ask: (issue: string, card: AskInput) =>
      act(() => ask(memory, OTHER_AGENT, issue, parseInput(askSchema, card)) as Interaction),

    answer: (card: CardRef, given: Answer) => answerAsPerson(card, given),
    accept: (card: CardRef, fields?: FieldsOf<Answer, "accept">) =>
      answerAsPerson(card, { ...fields, action: "accept" }),
    reject: (card: CardRef, fields?: FieldsOf<Answer, "reject">) =>
      answerAsPerson(card, { ...fields, action: "reject" }),
    cancel: (card: CardRef, reason?: string) =>
      act(() => dismiss(memory, person, find(card), "cancel", reason) as Interaction),

    /** Moves the host's clock on, which ends cards whose deadline has then passed. */
    advanceTime: (milliseconds: number) =>
      act(() => {
        memory.skippedMilliseconds += milliseconds;
        expireOverdueCards(memory);
        return memory.now;
      }),
    /** Delivers every event so far again, as a server may after a crash. */
    redeliver() {
      handledCount = 0;
      return deliverPending();
    },

    issue: (issue: string) => asSent(memory.issue(issue)),
    issues: () => asSent([...memory.issues.values()]),
    /** Oldest first, like `comments`. */
    cards: (issue: string) =>
      asSent(memory.cardsOf(memory.issue(issue).id).map((card) => present(memory, card))) as Interaction[],
    comments: (issue: string) =>
      asSent([...memory.comments.values()].filter((comment) => comment.issueId === memory.issue(issue).id)),
    document: (issue: string, key: string) => structuredClone(memory.document(memory.issue(issue).id, key)),
    /** The plugin's store. */
    store: stored,
  };
}

export type Harness = ReturnType<typeof createHarness>;
