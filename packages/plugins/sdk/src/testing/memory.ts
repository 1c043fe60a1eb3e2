import { randomUUID } from "node:crypto";
import {
  type Actor,
  agentIdOf,
  type Card,
  type Comment,
  type CreateIssue,
  type CustomTarget,
  checkAssignment,
  firstStatus,
  type Issue,
  type IssueDocument,
  quote,
  Refusal,
  type Revision,
  targetAddressOf,
  userIdOf,
} from "@askthread/shared";
import type { EventType } from "../events.ts";

/** Something that happened, with the id of the issue, comment, document or card that it happened to. */
export type Happening = { id: string; type: EventType; issueId: string; actor: Actor; subjectId: string };

/** The harness's stand-in for the database: one company's rows, a clock, and what has happened. */
export class Memory {
  readonly companyId = randomUUID();
  readonly issues = new Map<string, Issue>();
  readonly comments = new Map<string, Comment>();
  readonly documents = new Map<string, IssueDocument>();
  readonly cards = new Map<string, Card>();
  readonly targets: CustomTarget[] = [];
  readonly happenings: Happening[] = [];
  readonly #issueIdsByKey = new Map<string, string>();
  skippedMilliseconds = 0;

  get now(): string {
    return new Date(Date.now() + this.skippedMilliseconds).toISOString();
  }

  /** The fields that every new row has. */
  newRow() {
    return { id: randomUUID(), companyId: this.companyId, createdAt: this.now, updatedAt: this.now };
  }

  record(type: EventType, actor: Actor, subject: { id: string; issueId?: string }): void {
    const issueId = subject.issueId ?? subject.id;
    this.happenings.push({ id: randomUUID(), type, issueId, actor, subjectId: subject.id });
  }

  issue(reference: string): Issue {
    const named = (issue: Issue) => issue.id === reference || issue.identifier === reference.toUpperCase();
    const issue = [...this.issues.values()].find(named);
    if (issue) return issue;
    throw new Refusal("not_found", `There is no issue ${quote(reference)}.`);
  }

  cardsOf(issueId: string): Card[] {
    return [...this.cards.values()].filter((card) => card.issueId === issueId);
  }

  card(issue: string, id: string): Card {
    const card = this.cardsOf(this.issue(issue).id).find((each) => each.id === id);
    if (card) return card;
    throw new Refusal("interaction_not_found", `There is no card ${quote(id)} on this issue.`);
  }

  document(issueId: string, key: string): IssueDocument | undefined {
    return [...this.documents.values()].find((each) => each.issueId === issueId && each.key === key);
  }

  target(issueId: string, key: string): CustomTarget | undefined {
    return this.targets.find((each) => each.issueId === issueId && each.key === key);
  }

  currentRevision(card: Card): Revision | null {
    const address = targetAddressOf(card);
    if (!address) return null;
    if (address.type === "custom") {
      const target = this.target(address.issueId, address.key);
      return target ? { revisionId: target.revisionId, revisionNumber: target.revisionNumber } : null;
    }
    const document = this.document(address.issueId, address.key);
    return document
      ? { revisionId: document.latestRevisionId, revisionNumber: document.latestRevisionNumber }
      : null;
  }

  addIssue(actor: Actor, fields: CreateIssue): Issue {
    const repeatedId = fields.idempotencyKey && this.#issueIdsByKey.get(fields.idempotencyKey);
    if (repeatedId) return this.issue(repeatedId);
    checkAssignment(fields);
    const issueNumber = this.issues.size + 1;
    const issue: Issue = {
      ...this.newRow(),
      identifier: `TEST-${issueNumber}`,
      issueNumber,
      title: fields.title,
      description: fields.description ?? null,
      status: firstStatus(fields),
      priority: fields.priority ?? "medium",
      workMode: fields.workMode ?? "standard",
      assigneeAgentId: fields.assigneeAgentId ?? null,
      assigneeUserId: fields.assigneeUserId ?? null,
      selfAssignedAt: null,
      parentId: fields.parentId ?? null,
      projectId: fields.projectId ?? null,
      goalId: fields.goalId ?? null,
      transient: false,
      createdByAgentId: agentIdOf(actor),
      createdByUserId: userIdOf(actor),
    };
    this.issues.set(issue.id, issue);
    if (fields.idempotencyKey) this.#issueIdsByKey.set(fields.idempotencyKey, issue.id);
    this.record("issue.created", actor, issue);
    return issue;
  }
}
