import { isDeepStrictEqual } from "node:util";
import {
  type ClarifierReport,
  type EditChangeRequest,
  REQUIREMENT_FIELDS,
  Refusal,
  type Requirements,
} from "@askthread/shared";
import { saveContent } from "./content.ts";
import { closedFaults, versionFaults } from "./gate.ts";
import { stopJobsOfEditedRequest } from "./jobs/stop.ts";
import { audit, type RequestThread, refuse, updateRow } from "./request-thread.ts";

const tidy = (entries: string[]) => [...new Set(entries.filter(Boolean))];

/** An edit that changes nothing makes no new version, and so leaves a confirmation standing. */
export async function editRequest(
  thread: RequestThread,
  { version: seen, ...edit }: EditChangeRequest,
): Promise<void> {
  const { request, actor } = thread;
  const { content, revisionId } = request;
  const unmet = [...closedFaults(request), ...versionFaults(request, seen)];
  if (unmet.length > 0) throw refuse(thread, "edit", unmet);

  const sent = { ...content.requirements, ...edit };
  const requirements: Requirements = {
    ...sent,
    acceptanceCriteria: tidy(sent.acceptanceCriteria),
    testPlan: tidy(sent.testPlan),
  };
  const fields = REQUIREMENT_FIELDS.filter(
    (field) => !isDeepStrictEqual(requirements[field], content.requirements[field]),
  );
  if (fields.length === 0) return;

  const isPerson = actor.type === "user";
  const theirs = fields.filter((field) => content.editedByPerson.includes(field));
  if (!isPerson && theirs.length > 0) {
    const message = `A person wrote ${theirs.join(", ")}. Leave that out, and suggest your change in a comment.`;
    throw refuse(thread, "edit", [{ code: "edited_by_person", message }]);
  }
  const editedByPerson = REQUIREMENT_FIELDS.filter(
    (field) => content.editedByPerson.includes(field) || (isPerson && fields.includes(field)),
  );
  const saved = await saveContent(thread, { ...content, requirements, editedByPerson }, revisionId);
  await stopJobsOfEditedRequest(thread);
  audit(thread, {
    action: "change_request.edited",
    details: { version: saved.latestRevisionNumber, fields },
  });
}

export async function saveClarifierReport(
  thread: RequestThread,
  report: ClarifierReport,
): Promise<ClarifierReport> {
  const { issue, actor } = thread;
  if (actor.id !== issue.assigneeAgentId) {
    throw new Refusal("forbidden", `Only the agent that ${issue.identifier} is assigned to reports on it.`);
  }
  await updateRow(thread, { clarifierReport: { ...report, agentId: actor.id } });
  return report;
}
