import type { Client } from "@askthread/client";
import type { IssueDetail, UpdateIssue } from "@askthread/shared";
import { ASSIGNEE_GROUPS } from "@askthread/shared/issue-states";
import { agentClient } from "../connection.ts";
import { findParty } from "../find-party.ts";
import type { PageFlags, ServerFlags } from "../flags.ts";
import { show, showPage } from "../output.ts";
import { styled, table } from "../table.ts";
import { terminalLine, terminalText } from "../terminal-text.ts";

type FieldFlags = ServerFlags &
  Pick<UpdateIssue, "title" | "description" | "status" | "priority"> & { assignee?: string; parent?: string };

async function fieldsFrom(client: Client, flags: FieldFlags): Promise<UpdateIssue> {
  const { title, description, status, priority, assignee, parent } = flags;
  const party = assignee === undefined ? undefined : await findParty(client, assignee);
  return {
    title,
    description,
    status,
    priority,
    parentId: parent === undefined ? undefined : (await client.issues.get(parent)).id,
    ...(party && { assigneeAgentId: party.agentId ?? null, assigneeUserId: party.userId ?? null }),
  };
}

function issueInWords(issue: IssueDetail): string {
  const documents = issue.documentSummaries.map((document) => document.key).join(", ");
  const facts = [
    `${issue.status}, ${issue.priority} priority`,
    issue.ancestors[0] && `part of ${issue.ancestors[0].identifier}`,
    `pending cards: ${issue.pendingInteractionCount}`,
    `text version ${issue.textVersion}`,
    documents && `documents: ${documents}`,
  ];
  return [
    styled("bold", terminalLine(`${issue.identifier}  ${issue.title}`)),
    terminalLine(facts.filter(Boolean).join(" · ")),
    ...(issue.description ? ["", terminalText(issue.description)] : []),
  ].join("\n");
}

async function assigneeFilter(client: Client, who?: string) {
  if (who === undefined || ASSIGNEE_GROUPS.some((group) => group === who)) return who;
  const { agentId, userId } = await findParty(client, who);
  return agentId ?? userId;
}

type ListFlags = PageFlags & { status?: string; priority?: string; assignee?: string; search?: string };

export async function list(flags: ListFlags) {
  const { status, priority, search: q, limit, after } = flags;
  const client = agentClient(flags);
  const assignee = await assigneeFilter(client, flags.assignee);
  await showPage(flags, await client.issues.list({ status, priority, assignee, q, limit, after }), (issues) =>
    table(issues, {
      issue: (issue) => issue.identifier,
      status: (issue) => issue.status,
      priority: (issue) => issue.priority,
      pending: (issue) => issue.pendingInteractionCount || "",
      title: (issue) => issue.title,
    }),
  );
}

export async function showIssue(issue: string, flags: ServerFlags) {
  await show(flags, await agentClient(flags).issues.get(issue), issueInWords);
}

export async function create(title: string, flags: FieldFlags) {
  const client = agentClient(flags);
  const created = await client.issues.create({ ...(await fieldsFrom(client, flags)), title });
  await show(flags, created, ({ identifier }) => terminalLine(identifier));
}

export async function update(issue: string, flags: FieldFlags & Pick<UpdateIssue, "baseTextVersion">) {
  const client = agentClient(flags);
  const fields = await fieldsFrom(client, flags);
  if (Object.values(fields).every((value) => value === undefined)) {
    throw new Error("Say what to change, such as --status done.");
  }
  const updated = await client.issues.update(issue, { ...fields, baseTextVersion: flags.baseTextVersion });
  await show(flags, updated, ({ identifier, status }) =>
    terminalLine(`Updated ${identifier}, which is ${status}.`),
  );
}
