import { githubToken } from "@askthread/secrets/testing";
import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { bundled, puppetOn, serverHost, untilPluginsAreIdle } from "../../../tests/support/plugins/hosts.ts";
import { DAY, HOUR } from "../platform/clock.ts";
import { outbox } from "../platform/tables.ts";
import { callerAt, startTestServer, useTestServer } from "../testing/index.ts";

const TOKEN = "tok-5f3a9c";
const server = useTestServer();
let code;

beforeAll(async () => {
  code = await bundled("unreliable.js");
});

async function companyWithPlugin(settings = {}) {
  const company = await server.newCompany();
  const add = (given) => server.operator.post(`/operator${company.path}/plugins`, { code, settings: given });
  const plugin = await add({ token: TOKEN, ...settings });
  const { owner } = company;
  return {
    ...company,
    plugin,
    add,
    idle: () => untilPluginsAreIdle(owner),
    listed: () => owner.get(`${company.path}/plugins`),
    log: async () => (await owner.get(`${company.path}/plugins/unreliable/logs`)).map((line) => line.text),
    cards: (issue) => owner.get(`/issues/${issue.id}/interactions`),
    async replies(issue) {
      const comments = await owner.get(`/issues/${issue.id}/comments?order=asc`);
      return comments.filter((comment) => comment.authorAgentId === plugin.agentId).map(({ body }) => body);
    },
  };
}

describe("a plugin that fails", () => {
  test.concurrent.for([
    ["throws", "Error: The service refused [secret]"],
    ["crashes", "Its process ended with exit code 7."],
    ["waits for ever", "It did not finish within 5 s."],
    ["loops for ever", "It did not finish within 5 s."],
  ])(
    "one that %s gets the event again, asks once, and then hears the rest in order",
    async ([title, why], { expect }) => {
      const { owner, newIssue, listed, log, cards, replies } = await companyWithPlugin();
      const issue = await newIssue({ title });
      for (const body of ["one", "two"]) await owner.post(`/issues/${issue.id}/comments`, { body });
      await expect.poll(listed).toMatchObject([{ waitingEvents: 0, lastError: null }]);

      expect(await log()).toContain(why);
      expect(await cards(issue)).toHaveLength(1);
      expect(await replies(issue)).toEqual(["Heard one", "Heard two"]);
    },
  );

  test("its events wait through a restart, and come at once when it is fixed", async () => {
    const { owner, newIssue, listed, add, idle, replies, plugin } = await companyWithPlugin({
      broken: "true",
    });
    const issue = await newIssue();
    await owner.post(`/issues/${issue.id}/comments`, { body: "one" });
    await expect.poll(listed).toMatchObject([{ lastError: "issue.created: Error: Still broken" }]);
    await server.restart();

    expect(await add({ broken: false })).toMatchObject({ agentId: plugin.agentId });
    await idle();
    expect(await replies(issue)).toEqual(["Heard one"]);
  });

  test("after a week an event is given up and the next goes on, but an answer stays owed", async () => {
    const { owner, newIssue, add, idle, cards, log, replies, plugin } = await companyWithPlugin({
      broken: true,
    });
    const issue = await newIssue();
    await expect.poll(() => cards(issue)).toHaveLength(1);
    const [card] = await cards(issue);
    await owner.post(`/issues/${issue.id}/comments`, { body: "one" });
    await owner.post(`/issues/${issue.id}/interactions/${card.id}/accept`);
    await server.services.db.update(outbox).set({ attempts: 10 }).where(eq(outbox.recipient, plugin.agentId));
    server.skipTime(7 * DAY);

    const receipts = async () => (await cards(issue))[0].deliveries;
    await expect.poll(receipts).toMatchObject([{ state: "failed" }]);
    await expect.poll(log).toContainEqual(expect.stringMatching(/issue.created .* given up/));
    await add({ broken: false });
    await idle();
    expect(await replies(issue)).toEqual(["Heard one", "Heard accepted"]);
    expect(await receipts()).toMatchObject([{ state: "acknowledged" }]);
  });
});

test("an answer's receipt shows once the plugin has handled it, after a rest of any length", async () => {
  const { owner, newIssue, idle, cards, replies, plugin } = await companyWithPlugin();
  const issue = await newIssue();
  await idle();
  await server.advance(HOUR);
  const [card] = await cards(issue);
  await owner.post(`/issues/${issue.id}/interactions/${card.id}/accept`);
  await idle();

  expect(await replies(issue)).toEqual(["Heard accepted"]);
  expect((await cards(issue))[0].deliveries).toMatchObject([
    { agentId: plugin.agentId, state: "acknowledged" },
  ]);
});

test("its process gets none of the server's environment", async () => {
  vi.stubEnv("ASKTHREAD_TEST_SECRET", "hunter2");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { newIssue, log } = await companyWithPlugin();
  await newIssue({ title: "shows its environment" });

  await expect.poll(log).toEqual([expect.stringContaining('"PATH"')]);
  expect((await log())[0]).not.toMatch(/ASKTHREAD|DATABASE/);
});

test("its log keeps the latest lines, bounded and without secrets", async () => {
  const { newIssue, log, listed } = await companyWithPlugin();
  await newIssue({ title: "prints a flood" });
  await expect.poll(async () => (await log()).at(-1)).toBe("the end");

  const lines = await log();
  expect(lines).toHaveLength(1000);
  expect(lines.slice(-3, -1)).toEqual(["line 4999 \uFFFD [secret]", "x".repeat(2000)]);
  expect((await listed())[0].settings).toEqual({ token: "[secret]", broken: false });
});

test("it neither hears nor reaches another company", async () => {
  const [company, other] = [await server.newCompany(), await server.newCompany()];
  await server.operator.post(`/operator${company.path}/plugins`, { code: await bundled("puppet.js") });
  const puppet = await puppetOn(serverHost(company));
  const { id } = await other.newIssue();

  expect(await puppet.heard(id)).toEqual([]);
  await expect(puppet.call("issues.get", id)).rejects.toMatchObject({ code: "not_found" });
  await expect(puppet.call("comments.add", id, "Hello")).rejects.toMatchObject({ code: "not_found" });
  expect((await other.owner.send("GET", `${company.path}/plugins`)).status).toBe(404);
});

test("its store keeps JSON until the key is deleted", async () => {
  const company = await server.newCompany();
  await server.operator.post(`/operator${company.path}/plugins`, { code: await bundled("puppet.js") });
  const puppet = await puppetOn(serverHost(company));
  for (const value of ["123", { list: [1, null] }, false]) {
    await puppet.call("store.set", "key", value);
    expect(await puppet.call("store.get", "key")).toEqual(value);
  }
  await puppet.call("store.delete", "key");
  expect(await puppet.call("store.get", "key")).toBeNull();
});

describe("managing plugins", () => {
  test("no API key can add one, and only an owner's can list, read or remove one", async () => {
    const { path, owner, agent, addPerson } = await companyWithPlugin();
    const member = await addPerson();
    const statuses = (callers, ...request) =>
      Promise.all(callers.map(async (each) => (await each.send(...request)).status));

    expect(await statuses([owner, agent], "POST", `/operator${path}/plugins`, { code })).toEqual([401, 401]);
    expect(await statuses([member, agent], "GET", `${path}/plugins`)).toEqual([403, 403]);
    expect(await statuses([member, agent], "GET", `${path}/plugins/unreliable/logs`)).toEqual([403, 403]);
    expect(await statuses([member, agent], "DELETE", `${path}/plugins/unreliable`)).toEqual([403, 403]);
  });

  test.each([
    [{}, "settings.token: It has no default. Set it."],
    [{ token: "t", tokn: "t" }, 'There is no setting \\"tokn\\". The plugin has: token, broken.'],
    [{ token: "t", broken: "maybe" }, "settings.broken: Give true or false."],
  ])("the settings %j are refused, and nothing is stored", async (settings, words) => {
    const { path, owner } = await server.newCompany();
    await expect(server.operator.post(`/operator${path}/plugins`, { code, settings })).rejects.toThrow(words);
    expect(await owner.get(`${path}/agents`)).toHaveLength(1);
  });

  test("removing one withdraws its cards, and adding it again starts afresh", async () => {
    const { path, owner, newIssue, idle, cards, listed, add, plugin } = await companyWithPlugin();
    const issue = await newIssue();
    await idle();
    await owner.delete(`${path}/plugins/unreliable`);

    expect((await cards(issue))[0].result).toMatchObject({
      outcome: "withdrawn",
      reason: "Its agent was removed.",
    });
    expect(await listed()).toEqual([]);
    expect((await owner.get(`/agents/${plugin.agentId}`)).status).toBe("terminated");
    await expect(add({})).rejects.toThrow("settings.token");
  });

  test("removing its agent removes it", async () => {
    const { owner, newIssue, idle, cards, listed, add, plugin } = await companyWithPlugin();
    await owner.delete(`/agents/${plugin.agentId}`);
    const unheard = await newIssue();
    expect(await listed()).toEqual([]);

    expect((await add({ token: TOKEN })).agentId).not.toBe(plugin.agentId);
    await idle();
    expect(await cards(unheard)).toEqual([]);
  });
});

// Only PostgreSQL has replicas.
if (process.env.TEST_DATABASE === "postgres")
  test("a plugin added through one server runs on another, and with both up each event is handled once", async () => {
    const { owner, newIssue, idle, replies, cards } = await companyWithPlugin();
    const replica = await startTestServer({ database: server.database });
    onTestFinished(() => replica.stop());
    const issues = await Promise.all(Array.from({ length: 12 }, () => newIssue()));
    for (const { id } of issues) await owner.post(`/issues/${id}/comments`, { body: "one" });
    await idle();
    for (const issue of issues) expect(await replies(issue)).toEqual(["Heard one"]);

    const onReplica = callerAt(replica.url, owner.key);
    await server.restart(async () => {
      const issue = await onReplica.post("/companies/current/issues", { title: "While one is down" });
      await untilPluginsAreIdle(onReplica);
      issues.push(issue);
    });
    expect(await cards(issues.at(-1))).toHaveLength(1);
  });

test("an event brings a plugin no secret", async () => {
  const { owner, newIssue, idle, replies } = await companyWithPlugin();
  const issue = await newIssue();
  await owner.post(`/issues/${issue.id}/comments`, { body: githubToken() });
  await idle();
  expect(await replies(issue)).toEqual(["Heard ‹masked GitHub token›"]);
});
