import { expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

const STAYING = { payload: { version: 1, prompt: "Stays?", supersedeOnUserComment: false } };

async function setUp() {
  const company = await server.newCompany();
  const issue = await company.newIssue();
  const stateOf = async (card) => {
    const { status, exchange } = await company.owner.get(card.path);
    return [status, exchange.length];
  };
  return {
    ...company,
    path: `/issues/${issue.id}`,
    ask: (fields = {}) => company.ask(fields, issue),
    statesOf: (...cards) => Promise.all(cards.map(stateOf)),
  };
}

test("a comment neither supersedes nor shows on a card that its writer hadn't seen, and wakes nobody for it", async () => {
  const { owner, agent, path, ask, statesOf } = await setUp();
  const seen = [await ask(), await ask(STAYING)];
  const unseen = [await ask(), await ask(STAYING)];
  await owner.post(`${path}/comments`, { body: "Wait", seenInteractionIds: seen.map(({ id }) => id) });
  expect(await statesOf(...seen, ...unseen)).toEqual([
    ["expired", 1],
    ["pending", 1],
    ["pending", 0],
    ["pending", 0],
  ]);
  const wakes = await agent.get("/agents/me/wakes");
  expect(wakes.map(({ interaction }) => interaction.id)).toEqual(seen.map(({ id }) => id));
});

test("a comment that saw no card touches none, also beside an edit, and one that keeps cards shows on those it saw", async () => {
  const { owner, path, ask, statesOf } = await setUp();
  const [first, second] = [await ask(), await ask()];
  await owner.post(`${path}/comments`, { body: "Hello", seenInteractionIds: [] });
  await owner.patch(path, { priority: "high", comment: "Urgent", seenInteractionIds: [] });
  await owner.post(`${path}/comments`, { body: "Why?", keepPending: true, seenInteractionIds: [first.id] });
  expect(await statesOf(first, second)).toEqual([
    ["pending", 1],
    ["pending", 0],
  ]);
});

test("closing is refused, whole, while a card that the caller hadn't seen is pending", async () => {
  const { owner, path, ask } = await setUp();
  const [seen, unseen] = [await ask(), await ask()];
  const closing = { status: "done", title: "Closed", seenInteractionIds: [seen.id] };
  expect(await owner.send("PATCH", path, closing)).toMatchObject({
    status: 409,
    body: { code: "conflict", details: { interactionId: unseen.id } },
  });
  expect(await owner.get(path)).toMatchObject({ title: "An issue", pendingInteractionCount: 2 });

  await owner.post(`${unseen.path}/accept`);
  expect((await owner.patch(path, closing)).status).toBe("done");
});

test("reassigning an issue ends no card", async () => {
  const { owner, agent, addPerson, path, ask, statesOf } = await setUp();
  const member = await addPerson();
  await owner.patch(path, { assigneeUserId: member.id });
  const card = await ask({ addresseeUserId: member.id });
  await owner.patch(path, { assigneeUserId: null, assigneeAgentId: agent.id });
  expect(await statesOf(card)).toEqual([["pending", 0]]);
});

test.each(["done", "cancelled", "blocked"])(
  "a comment that doesn't reopen leaves its issue %s, and still reaches the assignee",
  async (status) => {
    const { owner, agent, newIssue } = await server.newCompany();
    const path = `/issues/${(await newIssue({ assigneeAgentId: agent.id, status })).id}`;
    await owner.post(`${path}/comments`, { body: "Thanks", reopen: false });
    expect((await owner.get(path)).status).toBe(status);
    expect((await agent.get("/agents/me/wakes")).at(-1)).toMatchObject({ comment: { body: "Thanks" } });
  },
);
