import { describe, expect, test } from "vitest";
import { MINUTE } from "../platform/clock.ts";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();
const confirmation = (fields = {}, prompt = "Ship it?") => ({
  kind: "request_confirmation",
  payload: { version: 1, prompt },
  ...fields,
});

test("a new card is pending, for people only, with its defaults and its own link", async () => {
  const { agent, ask } = await server.newCompany();
  const { path, ...card } = await ask({ askerLabel: "shop (main)" });
  expect(card).toMatchObject({
    status: "pending",
    result: null,
    effectiveResolverPolicy: "human_only",
    continuationPolicy: "wake_assignee",
    createdByAgentId: agent.id,
    askerLabel: "shop (main)",
    payload: { supersedeOnUserComment: true },
    url: `${server.url}/cards/${card.id}`,
    deliveries: [],
  });
  expect(await agent.get(path)).toEqual(card);
  expect(await agent.get(`/interactions/${card.id}`)).toEqual(card);
});

test("text is stored as it was sent", async () => {
  const { agent, ask } = await server.newCompany();
  const prompt = "C:\\new 'a' \"b\" %_ <b> 東京 🎌; drop table issues";
  expect((await agent.get((await ask(confirmation({}, prompt))).path)).payload.prompt).toBe(prompt);
});

describe("idempotency", () => {
  test("one key sent five times at once, then once more, makes one card", async () => {
    const { agent, newIssue, ask } = await server.newCompany();
    const issue = await newIssue();
    const idempotencyKey = `request_confirmation:${issue.id}:ship:7`;
    const cards = await Promise.all(Array.from({ length: 5 }, () => ask({ idempotencyKey }, issue)));
    cards.push(await ask({ idempotencyKey }, issue));
    expect(new Set(cards.map((card) => card.id)).size).toBe(1);
    expect(await agent.get(`/issues/${issue.id}/interactions`)).toHaveLength(1);
  });

  test("a replay from another run gets the card as it now is, though the issue is closed and the deadline past", async () => {
    const { agent, owner, newIssue } = await server.newCompany();
    const issue = await newIssue();
    const body = confirmation({ idempotencyKey: "k", expiresAt: server.clock.fromNow(MINUTE) });
    const send = (run) =>
      agent.send("POST", `/issues/${issue.id}/interactions`, body, { "x-paperclip-run-id": run });
    const first = await send("run-1");
    await owner.post(`/issues/${issue.id}/interactions/${first.body.id}/accept`);
    await owner.patch(`/issues/${issue.id}`, { status: "done" });
    server.skipTime(2 * MINUTE);
    expect(await send("run-2")).toMatchObject({
      status: 201,
      body: { id: first.body.id, status: "accepted", sourceRunId: "run-1" },
    });
  });

  test("the same key for other words is refused; the same words without a key are a new question", async () => {
    const { agent, newIssue, ask } = await server.newCompany();
    const issue = await newIssue();
    const first = await ask({ idempotencyKey: "k" }, issue);
    const clash = await agent.send(
      "POST",
      `/issues/${issue.id}/interactions`,
      confirmation({ idempotencyKey: "k" }, "Other?"),
    );
    expect(clash).toMatchObject({ status: 409, body: { details: { idempotencyKey: "k" } } });
    expect((await ask({}, issue)).id).not.toBe(first.id);
  });
});

test("a newer card supersedes only the one on its target and those it names", async () => {
  const { agent, newIssue, ask } = await server.newCompany();
  const issue = await newIssue();
  const plan = await agent.put(`/issues/${issue.id}/documents/plan`, { body: "v1" });
  const onPlan = {
    payload: {
      version: 1,
      prompt: "Plan?",
      target: { type: "issue_document", key: "plan", revisionId: plan.latestRevisionId },
    },
  };
  await ask(onPlan, issue);
  const b = await ask({}, issue);
  await ask({}, issue);
  const d = await ask(onPlan, issue);
  const e = await ask({ supersedes: [b.id] }, issue);
  const cards = await agent.get(`/issues/${issue.id}/interactions`);
  expect(cards.map((card) => card.result?.supersededByInteractionId ?? card.status)).toEqual([
    d.id,
    e.id,
    "pending",
    "pending",
    "pending",
  ]);
  expect(await agent.get("/agents/me/wakes")).toEqual([]);
});

test("a card that names what isn't there, or isn't the asker's, is refused and not stored", async () => {
  const { agent, addAgent, addPerson, newIssue } = await server.newCompany();
  const stranger = await server.newCompany();
  const issue = await newIssue();
  const cards = `/issues/${issue.id}/interactions`;
  const theirs = await (await addAgent()).post(cards, confirmation());
  const task = (fields) => ({
    kind: "suggest_tasks",
    payload: { version: 1, tasks: [{ clientKey: "a", title: "A", ...fields }] },
  });
  const cases = [
    ["addresseeAgentId", confirmation({ addresseeAgentId: stranger.agent.id })],
    ["addresseeAgentId", confirmation({ addresseeAgentId: agent.id })],
    ["addresseeUserId", confirmation({ addresseeUserId: (await addPerson("viewer")).id })],
    ["sourceCommentId", confirmation({ sourceCommentId: issue.id })],
    ["supersedes", confirmation({ supersedes: [theirs.id] })],
    ["expiresAt", confirmation({ expiresAt: "2020-01-01T00:00:00Z" })],
    ["parentId", task({ parentId: (await stranger.newIssue()).id })],
    ["assigneeAgentId", task({ assigneeAgentId: stranger.agent.id })],
  ];
  for (const [field, body] of cases) {
    expect(await agent.send("POST", cards, body)).toMatchObject({
      status: 422,
      body: { error: expect.stringContaining(field) },
    });
  }
  expect(await agent.get(cards)).toHaveLength(1);
});

describe("asking with no issue", () => {
  const ASK = "/companies/current/interactions";

  test("makes one issue however often it is retried, and none for a refused card", async () => {
    const { agent, path } = await server.newCompany();
    await Promise.all([1, 2, 3].map(() => agent.post(ASK, confirmation({ idempotencyKey: "k" }))));
    expect((await agent.send("POST", ASK, confirmation({ addresseeAgentId: agent.id }))).status).toBe(422);
    expect(await agent.get(`${path}/issues`)).toMatchObject([
      { title: "Ship it?", transient: true, pendingInteractionCount: 1 },
    ]);
  });

  test("the issue closes when the asker has collected the result, not when the person answers", async () => {
    const { agent, owner } = await server.newCompany();
    const card = await agent.post(ASK, confirmation());
    const issue = `/issues/${card.issueId}`;
    expect((await agent.send("POST", `${issue}/interactions/${card.id}/ack`)).status).toBe(409);
    await owner.post(`${issue}/interactions/${card.id}/accept`);
    expect((await agent.get(issue)).status).toBe("todo");
    expect((await agent.post(`${issue}/interactions/${card.id}/ack`)).deliveries).toMatchObject([
      { state: "acknowledged" },
    ]);
    expect((await agent.get(issue)).status).toBe("done");
  });

  test("one that nobody collects closes later with its wake still owed, unless someone has adopted it", async () => {
    const { agent, owner } = await server.newCompany();
    const [left, adopted, unanswered] = await Promise.all(
      [1, 2, 3].map(() => agent.post(ASK, confirmation())),
    );
    for (const card of [left, adopted])
      await owner.post(`/issues/${card.issueId}/interactions/${card.id}/accept`);
    await owner.patch(`/issues/${adopted.issueId}`, { title: "Follow up" });
    await server.advance(11 * MINUTE);
    const statuses = await Promise.all(
      [left, adopted, unanswered].map(async (card) => (await agent.get(`/issues/${card.issueId}`)).status),
    );
    expect(statuses).toEqual(["done", "todo", "todo"]);
    expect(await agent.get("/agents/me/wakes")).toHaveLength(2);
  });
});
