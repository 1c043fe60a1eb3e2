import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../platform/clock.ts";
import { callerAt, useTestServer } from "../testing/index.ts";

const server = useTestServer();
const ASKER = { command: "askthread inbox", machine: "laptop" };
const nobody = () => callerAt(server.url, "none");
const statusOf = async (reply) => (await reply).status;

async function ask() {
  const ticket = await nobody().post("/auth/terminals", ASKER);
  return {
    ...ticket,
    ...callerAt(server.url, ticket.token),
    page: `/terminal-requests/${ticket.code}`,
    poll: () => nobody().send("GET", `/auth/terminals/${ticket.id}`),
    end: () => nobody().post("/auth/end-terminal", { token: ticket.token }),
  };
}

test("a token is nothing until someone confirms, and then answers as them, through a restart", async () => {
  const company = await server.newCompany();
  const [member, card, terminal] = [await company.addPerson(), await company.ask(), await ask()];
  expect(terminal.url).toBe(`${server.url}/terminal/${terminal.code}`);
  expect(terminal.code).toMatch(/^[A-Z]{4}-[A-Z]{4}$/);

  const seen = await member.get(terminal.page.toLowerCase());
  expect(seen).toMatchObject({ ...ASKER, address: "127.0.0.1", status: "pending" });
  expect(await statusOf(terminal.send("POST", `${card.path}/accept`))).toBe(401);
  expect(await statusOf(terminal.send("POST", `${terminal.page}/confirm`))).toBe(401);

  await server.restart();
  await member.post(`${terminal.page}/confirm`);
  // Reading uses nothing up, so a lost reply costs nothing.
  for (const _ of [1, 2]) expect((await terminal.poll()).body).toEqual({ status: "confirmed" });
  expect(await terminal.get("/me")).toMatchObject({ id: member.id, scopes: ["read", "write", "answer"] });
  const name = "askthread inbox on laptop";
  expect(await terminal.post(`${card.path}/accept`)).toMatchObject({
    resolvedByUserId: member.id,
    resolvedVia: "terminal",
    resolvedWith: { name },
  });

  const [key] = await member.get("/me/keys");
  expect(key).toMatchObject({ name, scope: { kind: "terminal" }, expiresAt: expect.any(String) });
  expect(await member.get(`${company.path}/activity?entityId=${member.id}`)).toMatchObject([
    { action: "member.terminal_confirmed", actorId: member.id, details: { ...ASKER, keyId: key.id } },
  ]);
});

test("no agent, viewer or terminal confirms, and a request is decided once", async () => {
  const { owner, agent, addPerson } = await server.newCompany();
  const [first, second] = [await ask(), await ask()];
  const member = await addPerson();
  const race = [owner, member].map((person) => statusOf(person.send("POST", `${first.page}/confirm`)));
  expect((await Promise.all(race)).sort()).toEqual([200, 409]);

  for (const caller of [agent, await addPerson("viewer"), first])
    expect(await statusOf(caller.send("POST", `${second.page}/confirm`))).toBe(403);
  await owner.post(`${second.page}/decline`);
  expect((await second.poll()).body).toEqual({ status: "declined" });
  expect(await statusOf(owner.send("POST", `${second.page}/confirm`))).toBe(409);
  expect(await statusOf(second.send("GET", "/me"))).toBe(401);
});

test("a terminal that leaves takes its request or its key along, and no other sort of key", async () => {
  const { owner } = await server.newCompany();
  const [waiting, confirmed] = [await ask(), await ask()];
  await owner.post(`${confirmed.page}/confirm`);
  for (const terminal of [waiting, confirmed, confirmed]) await terminal.end();
  expect(await statusOf(owner.send("POST", `${waiting.page}/confirm`))).toBe(404);
  expect(await statusOf(confirmed.send("GET", "/me"))).toBe(401);

  await nobody().post("/auth/end-terminal", { token: owner.key });
  expect(await statusOf(owner.send("GET", "/me"))).toBe(200);
});

test("a request lasts ten minutes, and a key twelve hours", async () => {
  const { owner } = await server.newCompany();
  const [late, justInTime] = [await ask(), await ask()];
  server.skipTime(9 * MINUTE);
  await owner.post(`${justInTime.page}/confirm`);
  server.skipTime(MINUTE);
  expect(await statusOf(owner.send("POST", `${late.page}/confirm`))).toBe(404);
  expect([await statusOf(late.poll()), await statusOf(justInTime.poll())]).toEqual([404, 200]);
  server.skipTime(11 * HOUR);
  expect(await statusOf(justInTime.send("GET", "/me"))).toBe(200);
  server.skipTime(HOUR);
  expect(await statusOf(justInTime.send("GET", "/me"))).toBe(401);
});

test("an address has at most 50 open requests", async () => {
  server.skipTime(10 * MINUTE);
  for (let count = 0; count < 50; count++) await ask();
  expect((await nobody().send("POST", "/auth/terminals", ASKER)).body.error).toContain("Too many terminals");
  server.skipTime(10 * MINUTE);
  expect((await (await ask()).poll()).body).toEqual({ status: "pending" });
});
