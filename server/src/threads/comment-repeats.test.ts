import { expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

test("a comment sent again with its key is stored once, and never stands for another's or for other words", async () => {
  const { owner, agent, ask, addPerson } = await server.newCompany();
  const card = await ask();
  const path = `/issues/${card.issueId}/comments`;
  const question = { body: "Is there a backup?", interactionId: card.id, idempotencyKey: "1" };
  const [first, twin] = await Promise.all([owner.post(path, question), owner.post(path, question)]);
  expect(twin).toEqual(first);
  expect(await agent.get("/agents/me/wakes")).toHaveLength(1);

  await (await addPerson()).post(path, question);
  expect((await owner.send("POST", path, { ...question, body: "How old is it?" })).status).toBe(409);
  await owner.post(`${card.path}/skip`, {});
  expect(await owner.post(path, question)).toEqual(first);
  expect((await owner.get(card.path)).exchange).toHaveLength(2);
});

test("a question about a card leaves its issue blocked", async () => {
  const { owner, agent, ask, newIssue } = await server.newCompany();
  const issue = await newIssue({ assigneeAgentId: agent.id, status: "blocked" });
  const card = await ask({}, issue);
  await owner.post(`/issues/${issue.id}/comments`, { body: "Why?", interactionId: card.id });
  expect((await owner.get(`/issues/${issue.id}`)).status).toBe("blocked");
});
