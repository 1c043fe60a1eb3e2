import { expect, test } from "vitest";
import { startReceiver, useTestServer } from "../../testing/index.ts";

const server = useTestServer();

async function acceptedPlan({ elsewhere = false } = {}) {
  const company = await server.newCompany();
  const { owner, agent, ask, newIssue } = company;
  const home = await newIssue();
  const plan = `/issues/${home.id}/documents/plan`;
  const { latestRevisionId: revisionId } = await agent.put(plan, { format: "markdown", body: "One" });
  const target = { type: "issue_document", key: "plan", revisionId, issueId: home.id };
  const card = await ask({ payload: { version: 1, prompt: "Go?", target } }, elsewhere ? undefined : home);
  const accept = () => owner.post(`${card.path}/accept`);
  const revise = () => owner.put(plan, { format: "markdown", body: "Two", baseRevisionId: revisionId });
  return { ...company, card, plan, accept, revise };
}

test.each([
  ["is revised", {}, ({ revise }) => revise()],
  ["is deleted", {}, ({ owner, plan }) => owner.send("DELETE", plan)],
  ["of another issue is revised", { elsewhere: true }, ({ revise }) => revise()],
])(
  "when an accepted plan %s, every way to read the yes says so, and it can't be used",
  async (_what, where, change) => {
    const world = await acceptedPlan(where);
    const { agent, card, path } = world;
    await world.accept();
    const readings = async () =>
      [
        await agent.get(`/interactions/${card.id}?wait=5`),
        ...(await agent.get(`/issues/${card.issueId}/interactions`)),
        ...(await agent.get(`${path}/interactions?status=settled`)),
        ...(await agent.get(`/issues/${card.issueId}/thread`)).map((entry) => entry.interaction),
        ...(await agent.get("/agents/me/wakes")).flatMap((wake) => [wake, wake.interaction]),
      ].map((each) => each.targetIsCurrent);
    expect(await readings()).toEqual(Array(6).fill(true));

    await change(world);
    expect(await readings()).toEqual(Array(6).fill(false));
    expect(await agent.post("/agents/me/wakes/claim", {})).toMatchObject([{ targetIsCurrent: false }]);
    expect(await agent.send("POST", `${card.path}/use`, { useKey: "job" })).toMatchObject({
      status: 409,
      body: {
        code: "interaction_stale_target",
        details: { interaction: { status: "accepted", usedAt: null } },
      },
    });
  },
);

test("a job that has used a yes can't use it again for the next revision", async () => {
  const { agent, card, accept, revise } = await acceptedPlan();
  await accept();
  await agent.post(`${card.path}/use`, { useKey: "job" });
  await revise();
  await expect(agent.post(`${card.path}/use`, { useKey: "job" })).rejects.toThrow("interaction_stale_target");
});

test("a webhook is told how the target stands when it is sent", async () => {
  const { owner, agent, accept, revise } = await acceptedPlan();
  await accept();
  await revise();
  const receiver = await startReceiver();
  await owner.patch(`/agents/${agent.id}`, { adapterType: "http", adapterConfig: { url: receiver.url } });
  await expect.poll(() => receiver.posts[0]?.wake).toMatchObject({ targetIsCurrent: false });
});

test("in one list, each card has its own target's standing, and one without a target is current", async () => {
  const { owner, agent, ask, path } = await server.newCompany();
  const target = { type: "custom", key: "build", revisionId: "1" };
  const cards = [];
  for (const fields of [{ target }, { target }, {}]) {
    cards.push(await ask({ payload: { version: 1, prompt: "Go?", ...fields } }));
    await owner.post(`${cards.at(-1).path}/accept`);
  }
  await agent.put(`/issues/${cards[1].issueId}/targets/build`, { revisionId: "2" });
  const listed = await owner.get(`${path}/interactions?status=settled`);
  expect(cards.map(({ id }) => listed.find((card) => card.id === id).targetIsCurrent)).toEqual([
    true,
    false,
    true,
  ]);
});

test("a card names whom and what its tasks refer to", async () => {
  const { owner, ask, path, addAgent, addPerson, newIssue } = await server.newCompany();
  const [agent, person] = [await addAgent({ name: "Builder" }), await addPerson("member", "Reviewer")];
  const parent = await newIssue({ title: "Reports" });
  const project = await owner.post(`${path}/projects`, { name: "Shop" });
  const tasks = [
    { clientKey: "a", title: "A", assigneeAgentId: agent.id, projectId: project.id },
    { clientKey: "b", title: "B", assigneeUserId: person.id, parentId: parent.id },
  ];
  const card = await ask({ kind: "suggest_tasks", payload: { version: 1, tasks } });
  const names = {
    [agent.id]: "Builder",
    [person.id]: "Reviewer",
    [project.id]: "Shop",
    [parent.id]: `${parent.identifier} Reports`,
  };
  await ask();
  expect(card.names).toEqual(names);
  expect((await owner.get(`${path}/interactions`)).map((each) => each.names)).toEqual([names, {}]);
});

test("a card that someone has approved is listed for them until it settles", async () => {
  const { owner, ask, path, addPerson } = await server.newCompany();
  const second = await addPerson();
  const card = await ask({ requiredApprovals: 2 });
  const counts = () =>
    Promise.all(
      [owner, second].flatMap((person) =>
        ["me", "approved"].map(
          async (which) => (await person.get(`${path}/interactions?for=${which}`)).length,
        ),
      ),
    );
  expect(await counts()).toEqual([1, 0, 1, 0]);
  await owner.post(`${card.path}/accept`);
  expect(await counts()).toEqual([0, 1, 1, 0]);
  await second.post(`${card.path}/accept`);
  expect(await counts()).toEqual([0, 0, 0, 0]);
});
