import { type CreateChangeRequest, type Locale, type Project, quote, Refusal } from "@askthread/shared";
import { eq } from "drizzle-orm";
import { principalFor } from "../access/authenticate.ts";
import type { Principal } from "../access/principal.ts";
import { createIssue, issueTitleFrom } from "../issue-writes/create-issue.ts";
import { scopeOf } from "../issues/find-issue.ts";
import { threadOn } from "../issues/in-thread.ts";
import type { IssueScope } from "../issues/tables.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Services } from "../platform/services.ts";
import { builtInClarifier } from "./clarifiers.ts";
import { EMPTY_CONTENT, saveContent } from "./content.ts";
import { findProject } from "./projects/projects.ts";
import { audit, withRequest } from "./request-thread.ts";
import { changeRequests } from "./tables.ts";

const localeOf = (text: string): Locale =>
  /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(text) ? "ja" : "en";

async function clarifierFor(services: Services, tx: Tx, companyId: string, project?: Project) {
  const id = project?.clarifierAgentId;
  return id && (await principalFor(tx, { type: "agent", id }))
    ? id
    : builtInClarifier(services, tx, companyId);
}

async function checkReplay(
  tx: Tx,
  issueId: string,
  { text, projectId, idempotencyKey }: CreateChangeRequest,
) {
  const [earlier] = await tx.select().from(changeRequests).where(eq(changeRequests.issueId, issueId));
  if (earlier?.text === text && earlier.projectId === (projectId ?? null)) return;
  throw new Refusal(
    "idempotency_conflict",
    `The key ${quote(idempotencyKey)} belongs to another request. Use a new key.`,
  );
}

/** Makes the issue and its document, and wakes the clarifier by assigning it. */
export function createRequest(
  services: Services,
  principal: Principal,
  companyId: string,
  input: CreateChangeRequest,
): Promise<IssueScope> {
  const { text, projectId, locale = localeOf(text) } = input;
  return services.transaction(async (tx) => {
    const project = projectId ? await findProject(tx, [companyId], projectId) : undefined;
    const { issue, created } = await createIssue(services, tx, principal, companyId, {
      title: issueTitleFrom(text),
      description: text,
      projectId,
      assigneeAgentId: await clarifierFor(services, tx, companyId, project),
      keepsCardsPending: true,
      idempotencyKey: input.idempotencyKey && `change-request:${principal.id}:${input.idempotencyKey}`,
    });
    const scope = scopeOf(issue);
    if (!created) {
      await checkReplay(tx, issue.id, input);
      return scope;
    }

    const thread = threadOn(services, tx, issue, principal);
    await tx.insert(changeRequests).values({ ...scope, projectId, text, locale, createdAt: thread.now });
    await saveContent(thread, EMPTY_CONTENT);
    audit(await withRequest(thread), { action: "change_request.created", details: { version: 1 } });
    return scope;
  });
}
