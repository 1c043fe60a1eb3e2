import { kinds } from "@askthread/shared";
import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../platform/clock.ts";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();
const boundTo = (target) => ({ payload: { version: 1, prompt: "Go ahead?", target } });
const documentTarget = ({ issueId, key, latestRevisionId }) => ({
  type: "issue_document",
  issueId,
  key,
  revisionId: latestRevisionId,
});
const revise = (caller, { issueId, key, latestRevisionId }) =>
  caller.put(`/issues/${issueId}/documents/${key}`, { body: "v2", baseRevisionId: latestRevisionId });

describe("stale targets", () => {
  async function planned() {
    const company = await server.newCompany();
    const issue = await company.newIssue();
    const plan = await company.agent.put(`/issues/${issue.id}/documents/plan`, { body: "v1" });
    return { ...company, issue, plan, onPlan: boundTo(documentTarget(plan)) };
  }

  test("a new revision expires the card, which keeps its own target and names the newer one", async () => {
    const { agent, owner, issue, plan, onPlan, ask } = await planned();
    const card = await ask(onPlan, issue);
    const next = await revise(owner, plan);
    expect(await agent.get(card.path)).toMatchObject({
      status: "expired",
      payload: card.payload,
      result: {
        outcome: "stale_target",
        staleTarget: onPlan.payload.target,
        newerRevision: { revisionId: next.latestRevisionId, revisionNumber: 2 },
      },
    });
    expect((await owner.send("POST", `${card.path}/accept`)).body.code).toBe("interaction_stale_target");
    expect(await agent.get("/agents/me/wakes")).toMatchObject([
      { interaction: { result: { outcome: "stale_target" } } },
    ]);
  });

  test("a confirmation of revision 1 doesn't cover revision 2, which needs its own", async () => {
    const { agent, owner, issue, plan, onPlan, ask } = await planned();
    const card = await ask(onPlan, issue);
    await owner.post(`${card.path}/accept`);
    const next = await revise(agent, plan);
    expect(await agent.get(card.path)).toMatchObject({
      status: "accepted",
      payload: { target: { revisionId: plan.latestRevisionId } },
    });
    await expect(ask(onPlan, issue)).rejects.toThrow(`now at revision \\"${next.latestRevisionId}`);
    expect((await ask(boundTo(documentTarget(next)), issue)).status).toBe("pending");
  });

  test("deleting the document expires the card, and its revision can still be read", async () => {
    const { owner, issue, plan, onPlan, ask } = await planned();
    const card = await ask(onPlan, issue);
    await owner.delete(`/issues/${issue.id}/documents/plan`);
    expect((await owner.get(card.path)).result).toMatchObject({
      outcome: "stale_target",
      newerRevision: null,
    });
    expect(
      (await owner.get(`/issues/${issue.id}/documents/plan/revisions/${plan.latestRevisionId}`)).body,
    ).toBe("v1");
  });

  test("cards bound to each other's issues go stale or are answered, never both, and never deadlock", async () => {
    const { agent, owner, newIssue, ask } = await server.newCompany();
    for (let round = 0; round < 8; round++) {
      const issues = [await newIssue(), await newIssue()];
      const plans = await Promise.all(
        issues.map((issue) => agent.put(`/issues/${issue.id}/documents/plan`, { body: "v1" })),
      );
      const cards = await Promise.all(
        issues.map((issue, index) => ask(boundTo(documentTarget(plans[1 - index])), issue)),
      );
      const answering = cards.slice(round % 2).map((card) => owner.send("POST", `${card.path}/accept`));
      const [replies] = await Promise.all([
        Promise.all(answering),
        ...plans.map((plan) => revise(owner, plan)),
      ]);
      const accepted = replies.filter((reply) => reply.status === 200).map((reply) => reply.body.id);
      for (const card of cards) {
        expect((await agent.get(card.path)).result.outcome).toBe(
          accepted.includes(card.id) ? "accepted" : "stale_target",
        );
      }
    }
  });

  test("the first card registers a custom target, moving it expires that card, and a later one must keep up", async () => {
    const { agent, newIssue, ask } = await server.newCompany();
    const issue = await newIssue();
    const onCommit = (revisionId) => boundTo({ type: "custom", key: "refs/heads/main", revisionId });
    const move = (revisionId) =>
      agent.put(`/issues/${issue.id}/targets/${encodeURIComponent("refs/heads/main")}`, { revisionId });
    const card = await ask(onCommit("a1"), issue);
    await move("a1");
    expect((await agent.get(card.path)).status).toBe("pending");
    await move("b2");
    expect((await agent.get(card.path)).result).toMatchObject({
      outcome: "stale_target",
      newerRevision: { revisionId: "b2" },
    });
    await expect(ask(onCommit("a1"), issue)).rejects.toThrow("422");
    expect((await ask(onCommit("b2"), issue)).status).toBe("pending");
  });
});

test("a person's comment supersedes unless it keeps the cards open, and is never an answer", async () => {
  const { agent, owner, newIssue, ask } = await server.newCompany();
  const issue = await newIssue();
  const cards = [await ask({}, issue), await ask({}, issue)];
  const stays = await ask(
    { payload: { version: 1, prompt: "Stays?", supersedeOnUserComment: false } },
    issue,
  );
  await agent.post(`/issues/${issue.id}/comments`, { body: "Still working" });
  await owner.post(`/issues/${issue.id}/comments`, { body: "looking now", keepPending: true });
  expect((await agent.get(`/issues/${issue.id}`)).pendingInteractionCount).toBe(3);

  const yes = await owner.post(`/issues/${issue.id}/comments`, { body: "yes" });
  const superseded = { status: "expired", result: { outcome: "superseded_by_comment", commentId: yes.id } };
  expect(await agent.get("/agents/me/wakes")).toMatchObject([
    { reason: "issue_commented", comment: { body: "looking now" } },
    ...cards.map(({ id }) => ({ comment: yes, interaction: { id, ...superseded } })),
    { reason: "issue_commented", comment: yes, interaction: { id: stays.id, status: "pending" } },
  ]);
  expect((await owner.send("POST", `${cards[0].path}/accept`)).body.code).toBe("interaction_superseded");
  expect((await agent.get(`/issues/${issue.id}`)).pendingInteractionCount).toBe(1);
});

test("after a withdrawal and a close, every kind's card says why it ended and none is left waiting", async () => {
  const { agent, owner, path, newIssue, ask } = await server.newCompany();
  const issue = await newIssue();
  const cards = [];
  for (const kind of kinds) cards.push(await ask({ kind: kind.name, payload: kind.guide.example }, issue));
  await agent.post(`${cards[0].path}/withdraw`, { reason: "Found it myself" });
  await owner.patch(`/issues/${issue.id}`, { status: "done" });
  await owner.patch(`/issues/${issue.id}`, { status: "todo" });
  const outcomes = (await agent.get(`/issues/${issue.id}/interactions`)).map((card) => card.result.outcome);
  expect(outcomes).toEqual(["withdrawn", ...cards.slice(1).map(() => "issue_closed")]);
  expect(await owner.get(`${path}/interactions`)).toEqual([]);
  expect(await owner.get(`${path}/interactions/count`)).toEqual({ count: 0 });
  expect(await agent.get("/agents/me/wakes")).toHaveLength(cards.length - 1);
});

test("an agent can't skip or cancel a card, nor withdraw another's", async () => {
  const { agent, owner, addAgent, ask } = await server.newCompany();
  const card = await ask();
  for (const [caller, how] of [
    [agent, "skip"],
    [agent, "cancel"],
    [await addAgent(), "withdraw"],
  ]) {
    expect((await caller.send("POST", `${card.path}/${how}`)).status).toBe(403);
  }
  expect((await owner.post(`${card.path}/cancel`, { reason: "No" })).result).toMatchObject({
    outcome: "cancelled",
    cancellationReason: "No",
  });
});

test("a card whose addressee leaves is cancelled, and its asker is told", async () => {
  const { agent, owner, path, addAgent, addPerson, ask } = await server.newCompany();
  const [person, helper] = [await addPerson(), await addAgent()];
  await ask({ addresseeUserId: person.id });
  await ask({ addresseeAgentId: helper.id });
  await owner.delete(`${path}/members/${person.id}`);
  await owner.delete(`/agents/${helper.id}`);
  expect((await agent.get("/agents/me/wakes")).map((wake) => wake.interaction.result.outcome)).toEqual([
    "addressee_deleted",
    "addressee_deleted",
  ]);
});

describe("deadlines", () => {
  const recommended = {
    kind: "request_checkbox_confirmation",
    payload: {
      version: 1,
      prompt: "Which?",
      options: [{ id: "a", label: "A" }],
      defaultSelectedOptionIds: ["a"],
    },
  };

  test("a card expires at its deadline with no default picked; one without a deadline stays", async () => {
    const { agent, ask } = await server.newCompany();
    const patient = await ask(recommended);
    await ask({ ...recommended, expiresAt: server.clock.fromNow(2 * SECOND) });
    const [wake] = await agent.get("/agents/me/wakes?wait=50");
    expect(wake.interaction).toMatchObject({ status: "expired", resolvedByUserId: null });
    expect(wake.interaction.result).toEqual({ version: 1, outcome: "deadline" });
    expect((await agent.get(patient.path)).status).toBe("pending");
  });

  test("an answer after the deadline is refused before any sweep, and the expiry is kept", async () => {
    const { agent, owner, ask } = await server.newCompany();
    const card = await ask({ expiresAt: server.clock.fromNow(HOUR) });
    server.skipTime(HOUR);
    expect(await owner.send("POST", `${card.path}/accept`)).toMatchObject({
      status: 409,
      body: { code: "interaction_expired" },
    });
    expect(await agent.get("/agents/me/wakes")).toMatchObject([
      { interaction: { result: { outcome: "deadline" } } },
    ]);
  });

  test("deadlines and reminders that came due during downtime fire once", async () => {
    const { agent, owner, ask } = await server.newCompany();
    const [overdue, waiting, answered] = [
      await ask({ expiresAt: server.clock.fromNow(MINUTE) }),
      await ask(),
      await ask(),
    ];
    await owner.post(`${answered.path}/accept`);
    const reminders = async (card) =>
      (await agent.get(`/issues/${card.issueId}/activity`)).filter((entry) =>
        entry.action.endsWith("_reminded"),
      ).length;

    await server.restart(() => server.skipTime(9 * HOUR));
    await server.advance(0);
    await server.advance(HOUR);
    expect((await agent.get(overdue.path)).deliveries).toHaveLength(1);
    expect(await Promise.all([overdue, waiting, answered].map(reminders))).toEqual([0, 1, 0]);
    await server.advance(100 * HOUR);
    await server.advance(100 * HOUR);
    expect(await reminders(waiting)).toBe(2);
  });
});
