import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { useTestServer } from "../testing/index.ts";
import { holds } from "./tables.ts";

const server = useTestServer();

async function setUp() {
  const company = await server.newCompany();
  const { agent } = company;
  const holdCount = () => server.services.db.$count(holds, eq(holds.agentId, agent.id));

  /** Opens a request that the server holds, and resolves once it does. */
  async function open(path, body) {
    const before = await holdCount();
    const hangUp = new AbortController();
    onTestFinished(() => hangUp.abort());
    const reply = fetch(`${server.url}/api${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${agent.key}`, ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: hangUp.signal,
    }).then(
      (response) => response.json(),
      () => {},
    );
    await expect.poll(holdCount, { interval: 5 }).toBe(before + 1);
    return { reply, hangUp: () => hangUp.abort() };
  }
  const claim = async (wait = 0) =>
    (await agent.post("/agents/me/wakes/claim", { wait, limit: 10 })).map((wake) => wake.interaction.id);
  return { ...company, open, claim, holdCount };
}

test("a listener gets the answer that nobody waits for, and the other only if its job never takes it", async () => {
  const { ask, owner, open, claim, holdCount } = await setUp();
  const [awaited, left] = [await ask(), await ask()];
  const waiting = await open(`${awaited.path}?wait=50`);
  for (const card of [awaited, left]) await owner.post(`${card.path}/accept`);
  expect((await waiting.reply).status).toBe("accepted");
  expect(await claim()).toEqual([left.id]);

  await server.advance(56_000);
  expect(await claim()).toEqual([awaited.id]);
  expect(await holdCount()).toBe(0);
});

test("an answer that beats the first wait is still that job's, and a waiting listener gets it afterwards", async () => {
  const { ask, owner, claim } = await setUp();
  const card = await ask({ job: { id: "a" }, willWait: true });
  await owner.post(`${card.path}/accept`);
  expect(await claim()).toEqual([]);
  server.skipTime(9500);
  expect(await claim(50)).toEqual([card.id]);
});

test("an open conversation keeps its wakes from listeners and other jobs, until it hangs up", async () => {
  const { ask, owner, agent, open, claim, holdCount } = await setUp();
  const [own, other] = [await ask({ job: { id: "a" } }), await ask({ job: { id: "b" } })];
  const conversation = await open("/agents/me/wakes/hold", { job: "a", wait: 50 });
  for (const card of [own, other]) await owner.post(`${card.path}/accept`);
  const listedFor = async (job) =>
    (await agent.get(`/agents/me/wakes?job=${job}`)).map((wake) => wake.interaction.id);
  expect([await listedFor("a"), await listedFor("b")]).toEqual([[own.id, other.id], [other.id]]);
  expect(await claim()).toEqual([other.id]);

  const subagent = await open("/agents/me/wakes/hold", { job: "a", wait: 50 });
  subagent.hangUp();
  await expect.poll(holdCount).toBe(1);
  expect(await claim()).toEqual([]);

  const listening = claim(20);
  conversation.hangUp();
  expect(await listening).toEqual([own.id]);
});

test("a question goes to a listener when the job that waits takes none", async () => {
  const { ask, owner, open, claim } = await setUp();
  const [deaf, hearing] = [await ask(), await ask()];
  await open(`${deaf.path}?wait=50`);
  await open(`${hearing.path}?wait=50&until=question`);
  for (const { issueId } of [deaf, hearing])
    await owner.post(`/issues/${issueId}/comments`, { body: "?", keepPending: true });
  expect(await claim()).toEqual([deaf.id]);
});

test("a card is withdrawn when the last job that waits for it leaves", async () => {
  const { ask, agent, open } = await setUp();
  const card = await ask();
  for (const job of ["a", "b"]) await open(`${card.path}?wait=50&job=${job}`);
  expect((await agent.post(`${card.path}/leave`, { job: "a" })).status).toBe("pending");
  const left = await agent.post(`${card.path}/leave`, { job: "b", reason: "Cancelled" });
  expect(left.result).toMatchObject({ outcome: "withdrawn", reason: "Cancelled" });
  expect(await agent.post(`${card.path}/leave`, { job: "b" })).toEqual(left);
});
