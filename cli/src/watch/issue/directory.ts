import type { Client } from "@askthread/client";
import { type NameOf, namesOf } from "../../find-party.ts";
import type { Suggestion } from "../feed.ts";

const ISSUES_OFFERED = 500;

/** The company's people, agents and latest issues. */
export type Directory = { nameOf: NameOf; mentions: Suggestion[]; issueIds: Set<string> };

export async function loadDirectory(client: Client): Promise<Directory> {
  const [members, agents, issues] = await Promise.all([
    client.members.list(),
    client.agents.list(),
    client.issues.list({ limit: ISSUES_OFFERED }),
  ]);
  return {
    nameOf: namesOf([...members, ...agents]),
    issueIds: new Set(issues.map(({ id }) => id)),
    mentions: [
      ...members
        .filter(({ removedAt }) => !removedAt)
        .map(({ name, role }) => ({ value: `@${name}`, hint: role })),
      ...agents.map(({ name }) => ({ value: `@${name}`, hint: "agent" })),
      ...issues.map(({ identifier, title }) => ({ value: `#${identifier}`, hint: title })),
    ],
  };
}
