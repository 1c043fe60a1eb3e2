import { describe, expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

const pathOf = (card) => `/issues/${card.issueId}/interactions/${card.id}`;
const about = (revisionId, prompt = "Deploy?") => ({
  payload: { version: 1, prompt, target: { type: "custom", key: "commit", revisionId } },
});

async function setUp(onIssue) {
  const company = await server.newCompany();
  const home = onIssue ? `/issues/${(await company.newIssue()).id}` : company.path;
  const body = (fields) => ({
    kind: "request_confirmation",
    payload: { version: 1, prompt: "Go?" },
    ...fields,
  });
  return {
    ...company,
    ask: (fields, asker = company.agent) => asker.post(`${home}/interactions`, body(fields)),
    refused: async (fields) => (await company.agent.send("POST", `${home}/interactions`, body(fields))).body,
    open: async () => (await company.owner.get(`${company.path}/interactions`)).map(({ id }) => id),
  };
}

describe.each([
  ["on an issue", true],
  ["with no issue", false],
])("asked %s", (_where, onIssue) => {
  test("a decision key gives one card to workers that ask together, and then its answer", async () => {
    const { ask, owner, addAgent, refused } = await setUp(onIssue);
    const decision = { decisionKey: "deploy" };
    const cards = await Promise.all(
      [1, 2, 3, 4].map((n) => ask({ ...decision, idempotencyKey: `call ${n}` })),
    );
    expect(new Set(cards.map(({ id }) => id)).size).toBe(1);
    await owner.post(`${pathOf(cards[0])}/reject`);

    expect(await ask(decision)).toMatchObject({ id: cards[0].id, status: "rejected", decisionKey: "deploy" });
    expect(await ask(decision, await addAgent())).toMatchObject({ status: "pending" });
    expect(await refused({ ...decision, title: "Another" })).toMatchObject({
      code: "idempotency_conflict",
      error: expect.stringContaining('"deploy"'),
    });
  });

  test.each(["withdraw", "skip", "cancel"])("a decision key is free again after %s", async (how) => {
    const { ask, owner, agent } = await setUp(onIssue);
    const first = await ask({ decisionKey: "deploy", idempotencyKey: "first call" });
    await owner.post(`${pathOf(first)}/${how}`);
    await agent.post(`${pathOf(first)}/ack`);

    expect(await ask({ decisionKey: "deploy", idempotencyKey: "first call" })).toMatchObject({
      id: first.id,
    });
    const second = await ask({ decisionKey: "deploy", title: "In other words" });
    expect(second).toMatchObject({ status: "pending" });
    expect((await ask({ decisionKey: "deploy", title: "In other words" })).id).toBe(second.id);
  });

  test("a decision key is free once its card's deadline has passed, swept or not", async () => {
    const { ask, open } = await setUp(onIssue);
    await ask({ decisionKey: "deploy", expiresAt: server.clock.fromNow(60_000) });
    server.skipTime(61_000);
    const second = await ask({ decisionKey: "deploy" });
    expect(await open()).toEqual([second.id]);
  });

  test("a decision about a newer commit leaves only that one open", async () => {
    const { ask, open, owner } = await setUp(onIssue);
    const first = await ask({ decisionKey: "deploy", ...about("bbb", "Deploy bbb?") });
    const second = await ask({ decisionKey: "deploy", ...about("ccc", "Deploy ccc?") });
    expect(await open()).toEqual([second.id]);
    expect((await owner.get(pathOf(first))).result).toMatchObject({
      outcome: "stale_target",
      newerRevision: { revisionId: "ccc" },
    });
    expect((await owner.get(`/issues/${second.issueId}`)).title).toBe(onIssue ? "An issue" : "Deploy ccc?");

    await owner.post(`${pathOf(second)}/accept`);
    expect(await ask({ decisionKey: "deploy", ...about("ddd") })).toMatchObject({ status: "pending" });
    const untargeted = await ask({ decisionKey: "deploy" });
    expect(await open()).toEqual([untargeted.id]);
  });

  test("a decision about a newer commit outdates a yes that hasn't been collected", async () => {
    const { ask, owner, agent } = await setUp(onIssue);
    const first = await ask({ decisionKey: "deploy", ...about("bbb") });
    await owner.post(`${pathOf(first)}/accept`);
    // By now an issue that only carried the card has closed.
    await server.advance(11 * 60_000);
    expect(await ask({ decisionKey: "deploy", ...about("ccc") })).toMatchObject({ status: "pending" });
    expect(await agent.get("/agents/me/wakes")).toMatchObject([
      { targetIsCurrent: false, interaction: { id: first.id, status: "accepted" } },
    ]);
  });

  test("a repeat is merged within a job, while its card is pending", async () => {
    const { ask, owner, open } = await setUp(onIssue);
    const from = (id, fields) => ask({ job: { id }, mergeRepeat: "in_job", ...fields });
    const [first, again, other] = await Promise.all([from("a"), from("a"), from("b")]);
    expect([again.id === first.id, other.id === first.id]).toEqual([true, false]);
    expect(first.job).toEqual({ id: "a", program: null, folder: null });
    expect((await from("a", { title: "Another" })).id).not.toBe(first.id);

    await owner.post(`${pathOf(first)}/accept`);
    expect(await open()).toContain(other.id);
    expect(await from("a")).toMatchObject({ status: "pending" });
  });

  test("a call whose twin is waiting is another job; one whose twin has gone takes its card", async () => {
    const { ask } = await setUp(onIssue);
    const call = (id) => ask({ job: { id }, mergeRepeat: "if_unattended", willWait: true });
    const together = await Promise.all([call("a"), call("b")]);
    expect(together[0].id).not.toBe(together[1].id);
    server.skipTime(6000);
    expect(together.map(({ id }) => id)).toContain((await call("c")).id);
  });
});

test("a slow job doesn't move a target back from a revision that someone else recorded", async () => {
  const { ask, refused, agent } = await setUp(true);
  const { issueId } = await ask({ decisionKey: "deploy", ...about("aaa") });
  await agent.put(`/issues/${issueId}/targets/commit`, { revisionId: "ccc" });
  expect((await refused({ decisionKey: "deploy", ...about("bbb") })).error).toContain(
    'now at revision "ccc"',
  );
});

test.each([
  ["has been collected", (card, { agent }) => agent.post(`${pathOf(card)}/ack`)],
  [
    "is on a cancelled issue",
    (card, { owner }) => owner.patch(`/issues/${card.issueId}`, { status: "cancelled" }),
  ],
  [
    "is outdated",
    (card, { owner }) => owner.put(`/issues/${card.issueId}/targets/commit`, { revisionId: "x" }),
  ],
])("with no issue, a decision starts afresh once its last yes %s", async (_how, change) => {
  const world = await setUp(false);
  const first = await world.ask({ decisionKey: "deploy", ...about("bbb") });
  await world.owner.post(`${pathOf(first)}/accept`);
  await change(first, world);
  expect((await world.ask({ decisionKey: "deploy", ...about("ccc") })).issueId).not.toBe(first.issueId);
});

test("an ask that will wait must name its job", async () => {
  const { refused } = await setUp(true);
  expect((await refused({ willWait: true })).error).toMatch(/^job: It is missing/);
});

describe("using an answer", () => {
  test("the first key wins and may repeat, any other is refused, and nobody is woken", async () => {
    const { ask, owner, agent, path } = await server.newCompany();
    const card = await ask();
    await owner.post(`${card.path}/accept`);
    const keys = ["a", "b", "c", "d"];
    const replies = await Promise.all(
      keys.map((useKey) => agent.send("POST", `${card.path}/use`, { useKey })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(replies.find(({ status }) => status === 409).body.code).toBe("interaction_already_used");

    const useKey = keys[replies.findIndex(({ status }) => status === 200)];
    const used = await agent.post(`${card.path}/use`, { useKey });
    expect(used).toMatchObject({ status: "accepted", usedAt: expect.any(String) });
    expect(await owner.get(card.path)).toEqual(used);
    expect(used).not.toHaveProperty("useKey");
    expect(await agent.get("/agents/me/wakes")).toHaveLength(1);
    const log = await owner.get(`${path}/activity`);
    expect(log.filter(({ action }) => action.endsWith("_used"))).toMatchObject([{ actorId: agent.id }]);
  });

  test("only a yes can be used, and not by another agent", async () => {
    const { ask, owner, agent, addAgent } = await server.newCompany();
    const use = async (card, user = agent) =>
      (await user.send("POST", `${card.path}/use`, { useKey: "k" })).status;
    const [pending, rejected, skipped, accepted] = await Promise.all([ask(), ask(), ask(), ask()]);
    await owner.post(`${rejected.path}/reject`);
    await owner.post(`${skipped.path}/skip`);
    await owner.post(`${accepted.path}/accept`);
    expect([await use(pending), await use(rejected), await use(skipped)]).toEqual([409, 409, 409]);
    expect([await use(accepted, await addAgent()), await use(accepted)]).toEqual([403, 200]);
  });
});
