import { expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

test("a bound card's lineage names its successor, and only a revision that the caller decided on", async () => {
  const { agent, owner, addPerson, newIssue, ask } = await server.newCompany();
  const [issue, colleague] = [await newIssue(), await addPerson()];
  async function askAbout(revisionId, fields = {}) {
    await agent.put(`/issues/${issue.id}/targets/build`, { revisionId });
    return ask(
      {
        payload: { version: 1, prompt: "Ship?", target: { type: "custom", key: "build", revisionId } },
        ...fields,
      },
      issue,
    );
  }
  const lineage = (caller, card) => caller.get(`/interactions/${card.id}/lineage`);

  const first = await askAbout("1");
  await owner.post(`${first.path}/reject`, {});
  await owner.post(`${(await askAbout("2")).path}/skip`, {});
  const stale = await askAbout("3", { requiredApprovals: 2 });
  await colleague.post(`${stale.path}/accept`, {});
  const latest = await askAbout("4");

  expect(await lineage(owner, latest)).toEqual({ successorId: null, lastDecidedRevisionId: "1" });
  expect(await lineage(colleague, latest)).toEqual({ successorId: null, lastDecidedRevisionId: "3" });
  expect(await lineage(owner, first)).toEqual({ successorId: latest.id, lastDecidedRevisionId: null });
  expect((await lineage(owner, stale)).successorId).toBe(latest.id);
  expect(await lineage(owner, await ask())).toEqual({ successorId: null, lastDecidedRevisionId: null });
});

test("a comment's effect names the pending cards, without their secrets, and says which yield to one", async () => {
  const { owner, newIssue, ask } = await server.newCompany();
  const issue = await newIssue();
  const prompt = `Use ghp_${"a1B2c3".repeat(6)}?`;
  const yielding = await ask({ payload: { version: 1, prompt } }, issue);
  const staying = await ask(
    { payload: { version: 1, prompt: "Ship?", supersedeOnUserComment: false } },
    issue,
  );
  await owner.post(`${(await ask({}, issue)).path}/accept`, {});
  expect(await owner.get(`/issues/${issue.id}/comment-effect`)).toEqual({
    supersedes: 1,
    cards: [
      { id: yielding.id, headline: "Use ‹masked GitHub token›?", yields: true },
      { id: staying.id, headline: "Ship?", yields: false },
    ],
  });
});

test("only an owner has a sample card asked, and its answer wakes no agent", async () => {
  const { path, owner, agent, addPerson } = await server.newCompany();
  for (const caller of [agent, await addPerson()]) {
    expect((await caller.send("POST", `${path}/try-it`, {})).status).toBe(403);
  }
  const card = await owner.post(`${path}/try-it`, { locale: "ja" });
  expect(card).toMatchObject({ createdByAgentId: agent.id, askerLabel: "お試し", status: "pending" });
  await owner.post(`/issues/${card.issueId}/interactions/${card.id}/accept`, {});
  expect(await agent.get("/agents/me/wakes")).toEqual([]);
});

test("another company is shown nothing, nor lines that would connect an agent to the first", async () => {
  const [ours, theirs] = [await server.newCompany(), await server.newCompany()];
  const card = await ours.ask();
  for (const route of [
    `/interactions/${card.id}/lineage`,
    `/issues/${card.issueId}/comment-effect`,
    `${ours.path}/connect-lines`,
  ]) {
    expect((await theirs.owner.send("GET", route)).status).toBe(404);
  }
  expect(await theirs.owner.get(`${theirs.path}/connect-lines`)).toEqual([]);
});
