// A company with one of everything, and requests that are known to work on it.
import { kinds } from "@askthread/shared";
import type { Sources } from "./fuzz-values.ts";
import type { TestCompany } from "./test-server.ts";

export type Sample = { by: "owner" | "agent" | "runner"; method: string; path: string; body?: unknown };

const REQUIREMENTS = { summary: "a", expectedState: "b", acceptanceCriteria: ["c"], testPlan: ["d"] };

const ATTEMPT = {
  baseBranch: "main",
  baseCommit: "a".repeat(40),
  note: "",
  faults: [],
  files: [],
  tests: { ending: "passed", output: "" },
  testsPassWithoutChange: false,
  patch: "Kw==",
};

/** `send` makes a request that must succeed. */
export async function furnish(
  company: TestCompany,
  mock: Sources["mock"],
  // biome-ignore lint/suspicious/noExplicitAny: replies of every shape
  send: (sample: Sample) => Promise<any>,
): Promise<Sample[]> {
  const { path } = company;
  const sent: Sample[] = [];
  const by = (who: Sample["by"]) => (method: string, route: string, body?: unknown) => {
    const sample = { by: who, method, path: route, body };
    sent.push(sample);
    return send(sample);
  };
  const [owner, agent, runner] = [by("owner"), by("agent"), by("runner")];

  await company.addPerson();
  await owner("GET", `${path}/members`);
  await owner("POST", `${path}/invites`, {});
  const hooked = { name: "Hooked", adapterType: "http", adapterConfig: { url: mock.url } };
  await owner("POST", `/agents/${(await owner("POST", `${path}/agents`, hooked)).id}/keys`, {});
  const service = { slug: "desk", name: "Desk", baseUrl: mock.url, auth: { type: "api_key" } };
  await owner("POST", `${path}/services`, service);
  for (const [name, credentials] of Object.entries({
    discord: { webhookUrl: mock.url },
    email: { host: "127.0.0.1", port: mock.mailPort, security: "none", from: "a@example.com" },
  })) {
    const channel = { name, service: name, credentials };
    // No mail server answers, so that one is only tried.
    if (name === "email") sent.push({ by: "owner", method: "POST", path: `${path}/channels`, body: channel });
    else await owner("POST", `${path}/channels`, channel);
  }

  const issue = `/issues/${(await agent("POST", `${path}/issues`, { title: "a", status: "todo" })).id}`;
  await agent("POST", `${issue}/comments`, { body: "a" });
  await agent("PUT", `${issue}/documents/plan`, { body: "a" });
  await agent("GET", `${issue}/documents/plan/revisions`);
  await agent("PUT", `${issue}/targets/build`, { revisionId: "a" });
  await agent("POST", `${issue}/histories`, { name: "a", start: 0, entries: ['{"type":"user"}'] });

  const access = { version: 1, serviceSlug: "desk", reason: "a" };
  const request = await agent("POST", `${issue}/interactions`, {
    kind: "connection_intent",
    payload: access,
  });
  await owner("POST", `/connection-intents/${request.id}/complete`, { apiKey: "a-key-for-the-desk" });
  await agent("POST", `${path}/services/desk/call`, {
    method: "POST",
    path: "/a",
    headers: { a: "b" },
    body: {},
  });
  for (const { name, guide } of kinds) {
    const card = await agent("POST", `${issue}/interactions`, { kind: name, payload: guide.example });
    const { action, ...body } = guide.exampleAnswer;
    sent.push({ by: "owner", method: "POST", path: `${issue}/interactions/${card.id}/${action}`, body });
  }

  const project = await owner("POST", `${path}/projects`, { name: "a", clarifierAgentId: company.agent.id });
  const change = await owner("POST", `${path}/change-requests`, { text: "a", projectId: project.id });
  const changePath = `/change-requests/${change.id}`;
  await agent("PUT", `${changePath}/clarifier`, { state: "idle", model: null });
  const { version } = await owner("PATCH", changePath, { version: change.version, ...REQUIREMENTS });
  await owner("POST", `${changePath}/confirm`, { version });
  await owner("POST", `${changePath}/jobs`, {});
  const { assignment } = await runner("POST", `${path}/change-jobs/claim`, {});
  await runner("POST", `/change-jobs/${assignment.job.id}/attempts`, {
    ...ATTEMPT,
    id: change.id,
    leaseId: assignment.leaseId,
  });
  for (const list of ["connections", "channel-deliveries"]) await owner("GET", `${path}/${list}`);
  await agent("GET", "/agents/me/wakes");
  return sent;
}
