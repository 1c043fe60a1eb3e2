import type { Client } from "@askthread/client";
import {
  askUserQuestions,
  type ChangeRequest,
  editChangeRequestSchema,
  quote,
  Refusal,
} from "@askthread/shared";
import * as z from "zod";
import { defineTool, type ToolResult } from "../tool.ts";
import { issue } from "./arguments.ts";

async function requestIdOn(client: Client, issue: string): Promise<string> {
  const { id: issueId } = await client.issues.get(issue);
  const [found] = await client.call("GET /companies/:companyId/change-requests", { query: { issueId } });
  if (!found) throw new Refusal("not_found", `The issue ${quote(issue)} is not a change request.`);
  return found.id;
}

const HOW_TO_CLARIFY = [
  `To clarify it, ask on its issue with ${askUserQuestions.name}, only what you can't find out.`,
  "Once no question is open, write the requirements with draft_change_request, leaving alone the fields in editedByPerson.",
  "Only a person can confirm them.",
].join(" ");

function present({ conversation, auditTrail: _trail, ...request }: ChangeRequest, more = {}): ToolResult {
  const comments = conversation.flatMap((entry) => (entry.type === "comment" ? [entry.comment] : []));
  const chat = comments.map(({ authorType, body }) => ({ authorType, body }));
  const standing = `${request.identifier} is ${request.status} at version ${request.version}.`;
  const message = request.confirmedByHuman ? standing : `${standing} ${HOW_TO_CLARIFY}`;
  return { message, data: { ...request, chat, ...more } };
}

export const changeRequestTools = [
  defineTool({
    name: "get_change_request",
    description: "Read the change request on an issue, and how to clarify it.",
    input: z.strictObject({ issue }),
    effect: "reads",
    async run({ issue }, { client }) {
      const request = await client.call("GET /change-requests/:id", { id: await requestIdOn(client, issue) });
      return present(request, {
        project: request.projectId && (await client.call("GET /projects/:id", { id: request.projectId })),
      });
    },
  }),

  defineTool({
    name: "draft_change_request",
    description: "Write a change request's requirements, for a person to confirm.",
    input: editChangeRequestSchema.extend({ issue }),
    effect: "asks",
    run: async ({ issue, ...edit }, { client }) =>
      present(
        await client.call("PATCH /change-requests/:id", { id: await requestIdOn(client, issue), body: edit }),
      ),
  }),
];
