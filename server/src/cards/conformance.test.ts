// The server's share of the conformance suite. It runs by itself for each kind in the registry.
import { answerFrom, formOf, kinds } from "@askthread/shared";
import { FIXTURE, sampleValues, withoutWhoAndWhen, workedExampleOf } from "@askthread/shared/testing";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { MINUTE } from "../platform/clock.ts";
import { useTestServer } from "../testing/index.ts";
import { interactions } from "./store/tables.ts";

const server = useTestServer();
const outcomeOf = async (caller, card) => (await caller.get(card.path)).result?.outcome;
const codeOf = ({ status, body }) => `${status} ${body.code}`;

describe.each(kinds.map((kind) => [kind.name, kind]))("%s", (name, kind) => {
  const where = `In packages/shared/src/kinds/${name.replaceAll("_", "-")}.ts`;
  const { example } = kind.guide;
  const worked = workedExampleOf(kind);
  const isOpen = ({ action }) => !kind.reservedActions?.includes(action);

  function answerFromForm(card) {
    const form = formOf(card);
    const { action } = form.actions.find(isOpen);
    return { ...answerFrom(card, action, sampleValues(card)), action };
  }

  async function setUp() {
    const company = await server.newCompany();
    const ask = (payload = {}, fields = {}, issue?) =>
      company.ask({ kind: name, payload: { ...example, ...payload }, ...fields }, issue);
    function answer(card, caller = company.owner, changes = {}) {
      return caller.send("POST", `${card.path}/${worked.action}`, { ...worked.body, ...changes });
    }
    return { ...company, ask, answer, wakes: () => company.agent.get("/agents/me/wakes") };
  }

  it("is stored, answered, logged, and handed whole to the asker in one wake", async () => {
    const { owner, agent, ask, answer, wakes } = await setUp();
    const card = await ask();
    expect(card).toMatchObject({ kind: name, status: "pending", payload: example });

    const reply = await answer(card, owner, { note: "Only after 18:00" });
    expect(reply.body, `${where}, make guide.exampleAnswer settle guide.example`).toMatchObject({
      resolvedByUserId: owner.id,
      result: { version: 1, note: "Only after 18:00" },
    });
    const { result, status } = await agent.get(card.path);
    expect(withoutWhoAndWhen(result)).toEqual({ ...worked.result, note: "Only after 18:00" });
    expect(
      kind.result.safeParse(result).error,
      `${where}, make \`result\` fit what is stored`,
    ).toBeUndefined();
    expect(await wakes()).toMatchObject([
      { reason: "interaction_resolved", interaction: { id: card.id, result } },
    ]);

    const log = await owner.get(`/issues/${card.issueId}/activity`);
    expect(
      log.filter(({ details }) => details.interactionId === card.id).map(({ action }) => action),
    ).toEqual([`issue.thread_interaction_${kind.answerEvent ?? status}`, "issue.thread_interaction_created"]);
  });

  it("can be asked and answered at its largest", async () => {
    const company = await server.newCompany();
    const card = await company.ask({ kind: name, payload: kind.guide.largest() });
    const { action, ...body } = answerFromForm(card);
    const reply = await company.owner.send("POST", `${card.path}/${action}`, body);
    expect(reply.body.resolvedAt, `${where}, lower a limit: ${reply.body.error}`).toBeTruthy();
  });

  if (kind.answers.reject) {
    it("carries a rejection's reason in the wake", async () => {
      const { owner, ask, wakes } = await setUp();
      await owner.post(`${(await ask()).path}/reject`, { reason: "Use staging first" });
      expect(await wakes(), `${where}, resolve reject with resolveRejection`).toMatchObject([
        { interaction: { status: "rejected", result: { reason: "Use staging first" } } },
      ]);
    });
  }

  it("refuses an unknown field and another kind's answer, and stores nothing", async () => {
    const { owner, ask, answer } = await setUp();
    await expect(ask({ colour: "red" })).rejects.toThrow(/400 .*colour/);
    const card = await ask();
    for (const other of kinds.filter((each) => each !== kind)) {
      const { action, ...body } = other.guide.exampleAnswer;
      // A bare accept names nothing, so it belongs to no kind.
      if (Object.keys(body).length === 0) continue;
      const { status } = await owner.send("POST", `${card.path}/${action}`, body);
      expect([400, 403, 422], `${where}, rename the answer field that ${other.name} has`).toContain(status);
    }
    expect((await answer(card, owner, { colour: "red" })).status).toBe(400);
    expect(await owner.get(card.path)).toMatchObject({ status: "pending", result: null });
  });

  it("is asked once and answered once, however often either is sent", async () => {
    const { owner, ask, answer, wakes, newIssue, addPerson } = await setUp();
    const issue = await newIssue();
    const cards = await Promise.all([1, 2, 3].map(() => ask({}, { idempotencyKey: "once" }, issue)));
    expect(new Set(cards.map(({ id }) => id)).size).toBe(1);
    await expect(ask({}, { idempotencyKey: "once", title: "Else" }, issue)).rejects.toThrow(
      "idempotency_conflict",
    );

    const replies = await Promise.all(cards.map((card) => answer(card, owner)));
    const fix = `${where}, make resolve give one result for one answer, whatever the time`;
    expect(
      replies.map(({ status }) => status),
      fix,
    ).toEqual([200, 200, 200]);
    expect(codeOf(await answer(cards[0], await addPerson()))).toBe("409 interaction_already_resolved");
    expect(await wakes()).toHaveLength(1);
  });

  it("goes stale when its document or its custom target moves on", async () => {
    const { agent, ask, answer, wakes, newIssue, addAgent } = await setUp();
    const issue = await newIssue();
    const plan = `/issues/${issue.id}/documents/plan`;
    const { latestRevisionId: revisionId } = await agent.put(plan, { format: "markdown", body: "One" });
    const targets = [{ type: "issue_document", key: "plan", revisionId }, FIXTURE.target];
    const cards = await Promise.all(targets.map((target) => ask({ target }, {}, issue)));

    const colleague = await addAgent();
    await colleague.put(plan, { format: "markdown", body: "Two", baseRevisionId: revisionId });
    await colleague.put(`/issues/${issue.id}/targets/${FIXTURE.target.key}`, { revisionId: "413" });
    for (const card of cards) expect(codeOf(await answer(card))).toBe("409 interaction_stale_target");
    const stale = { interaction: { result: { outcome: "stale_target" } } };
    expect(await wakes()).toMatchObject([stale, stale]);
  });

  it("says, on the card and in the wake, when its target has moved on since the answer", async () => {
    const { agent, ask, answer, wakes } = await setUp();
    const card = await ask({ target: FIXTURE.target });
    expect((await answer(card)).body.targetIsCurrent).toBe(true);
    await agent.put(`/issues/${card.issueId}/targets/${FIXTURE.target.key}`, { revisionId: "413" });
    expect((await agent.get(card.path)).targetIsCurrent).toBe(false);
    expect(await wakes()).toMatchObject([
      { targetIsCurrent: false, interaction: { targetIsCurrent: false } },
    ]);
  });

  it("is superseded by a newer card on its target, and by a comment if it says so", async () => {
    const { owner, ask, answer, newIssue } = await setUp();
    const issue = await newIssue();
    const older = await ask({ target: FIXTURE.target }, {}, issue);
    const yielding = await ask({ target: FIXTURE.target, supersedeOnUserComment: true }, {}, issue);
    const staying = await ask({ supersedeOnUserComment: false }, {}, issue);
    await owner.post(`/issues/${issue.id}/comments`, { body: "yes" });
    expect(await Promise.all([older, yielding, staying].map((card) => outcomeOf(owner, card)))).toEqual([
      "superseded_by_newer_request",
      "superseded_by_comment",
      undefined,
    ]);
    expect(codeOf(await answer(yielding))).toBe("409 interaction_superseded");
  });

  it("ends without an answer at its deadline, when withdrawn and when its issue closes", async () => {
    const { agent, ask } = await setUp();
    const cards = [await ask({}, { expiresAt: server.clock.fromNow(10 * MINUTE) }), await ask(), await ask()];
    await server.advance(10 * MINUTE);
    await agent.post(`${cards[1].path}/withdraw`);
    await agent.patch(`/issues/${cards[2].issueId}`, { status: "done" });
    const outcomes = await Promise.all(cards.map((card) => outcomeOf(agent, card)));
    expect(outcomes).toEqual(["deadline", "withdrawn", "issue_closed"]);
  });

  it("is answered only by whom its policy allows, in its own company", async () => {
    const { owner, agent, ask, answer, addPerson, addAgent } = await setUp();
    const card = await ask();
    const stranger = (await server.newCompany()).owner;
    const refusedToAgents = kind.governed
      ? "403 interaction_governed_action_denied"
      : "403 interaction_human_only";
    expect(codeOf(await answer(card, agent))).toBe(refusedToAgents);
    expect(codeOf(await answer(card, await addPerson("viewer")))).toBe("403 forbidden");
    expect((await answer(card, stranger)).status).toBe(404);
    expect((await stranger.send("GET", `/interactions/${card.id}`)).status).toBe(404);
    expect((await owner.get(card.path)).status).toBe("pending");

    const open = await ask({}, { resolverPolicy: "anyone" });
    expect((await answer(open, agent)).status).toBe(403);
    expect((await answer(open, await addAgent())).status).toBe(kind.governed ? 403 : 200);
  });
});

describe.each([
  ["kind", { kind: "from_a_later_version", payload: { version: 1, riddle: [1] } }],
  ["version", { payload: { version: 2, prompt: { rich: "text" } } }],
])("a stored card of an unknown %s", (_what, strange) => {
  async function setUp() {
    const company = await server.newCompany();
    const issue = await company.newIssue();
    const card = await company.ask({}, issue);
    await server.services.db.update(interactions).set(strange).where(eq(interactions.id, card.id));
    return { ...company, issue, card };
  }

  it("is listed as it is, and breaks neither its thread nor the inbox", async () => {
    const { owner, path, issue, card, ask } = await setUp();
    const beside = await ask({}, issue);
    await owner.post(`${beside.path}/accept`);
    await owner.post(`/issues/${issue.id}/comments`, { body: "Still here" });
    await server.advance(24 * 60 * MINUTE);

    expect(await owner.get(`/issues/${issue.id}/thread`)).toHaveLength(3);
    expect(await owner.get(`${path}/interactions?for=me`)).toMatchObject([{ id: card.id, ...strange }]);
    await owner.patch(`/issues/${issue.id}`, { status: "done" });
    expect(await outcomeOf(owner, card)).toBe("issue_closed");
  });

  it("can't be answered, but can be cancelled, which wakes the asker", async () => {
    const { owner, agent, card } = await setUp();
    expect((await owner.send("POST", `${card.path}/accept`)).body.error).toContain(
      "Upgrade it, or cancel the card",
    );
    await owner.post(`${card.path}/cancel`);
    expect(await agent.get("/agents/me/wakes")).toMatchObject([{ interaction: { status: "cancelled" } }]);
  });
});
