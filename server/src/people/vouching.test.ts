import { meansWords } from "@askthread/shared";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../platform/clock.ts";
import { callerAt, useTestServer } from "../testing/index.ts";
import { addMember } from "./members.ts";

const server = useTestServer({ env: { ASKTHREAD_MEMBERS_CREATE_COMPANIES: "true" } });
const tokenOf = ({ url }) => new URL(url).hash.slice(1);
const linksOf = (company, person) => `${company.path}/members/${person.id}/sign-in-links`;
const join = (company, { id }, role = "member") =>
  server.services.transaction((tx) =>
    addMember(tx, { companyId: company.id, userId: id, role }, server.clock.now()),
  );

/** A browser that has opened the link. */
async function open(link) {
  const reply = await callerAt(server.url, "none").send("POST", "/auth/sign-in", { token: tokenOf(link) });
  const cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const send = (method, path, body?) =>
    callerAt(server.url, "").send(method, path, body, { authorization: "", cookie });
  return { reply, send, post: async (path, body?) => (await send("POST", path, body)).body };
}

const companiesOf = async (caller) =>
  (await caller.send("GET", "/me")).body.companies?.map(({ name }) => name);

/** The sign-in, and every other credential that it can make. */
async function offspringOf(browser) {
  const ticket = await callerAt(server.url, "none").post("/auth/terminals", {
    command: "inbox",
    machine: "pc",
  });
  await browser.post(`/terminal-requests/${ticket.code}/confirm`);
  const key = callerAt(server.url, (await browser.post("/me/keys", { name: "Laptop" })).token);
  return [browser, key, await open(await key.post("/auth/links")), callerAt(server.url, ticket.token)];
}

test("an owner's link signs in the same person, and the card names it beside all that follows", async () => {
  const company = await server.newCompany();
  const member = await company.addPerson();
  const browser = await open(await company.owner.post(linksOf(company, member)));
  expect(browser.reply.body.id).toBe(member.id);
  expect(await member.get(`${company.path}/activity?entityId=${member.id}`)).toMatchObject([
    { action: "member.sign_in_link_created", actorId: company.owner.id },
  ]);

  const ownBrowser = await open(await member.post("/auth/links"));
  const words = [];
  for (const caller of [...(await offspringOf(browser)), ownBrowser]) {
    const card = await caller.post(`${(await company.ask()).path}/accept`);
    words.push(meansWords(card.resolvedVia, card.resolvedWith));
  }
  expect(words).toEqual([
    "on the board (sign-in link from Owner)",
    "with the key “Laptop, after a sign-in link from Owner”",
    "on the board (own sign-in link, after a sign-in link from Owner)",
    "in a terminal (inbox on pc, after a sign-in link from Owner)",
    "on the board",
  ]);
});

test("it works once, for a day, until the next, and only for someone else who is a member", async () => {
  const company = await server.newCompany();
  const { owner } = company;
  const member = await company.addPerson();
  const link = () => owner.post(linksOf(company, member));
  const statusOf = async (each) => (await open(each)).reply.status;
  const [replaced, latest] = [await link(), await link()];
  server.skipTime(23 * HOUR);
  expect([await statusOf(replaced), await statusOf(latest), await statusOf(latest)]).toEqual([401, 200, 401]);
  const old = await link();
  server.skipTime(DAY);
  expect(await statusOf(old)).toBe(401);

  expect((await member.send("POST", linksOf(company, owner))).status).toBe(403);
  expect((await owner.send("POST", linksOf(company, owner))).status).toBe(422);
  const unused = await link();
  await owner.delete(`${company.path}/members/${member.id}`);
  expect(await statusOf(unused)).toBe(401);
  expect((await owner.send("POST", linksOf(company, member))).status).toBe(404);
});

test("nothing that comes from it reaches a company that its maker doesn't own, or owns no longer", async () => {
  const [a, b, c] = [
    await server.newCompany("A"),
    await server.newCompany("B"),
    await server.newCompany("C"),
  ];
  const member = await a.addPerson();
  await join(b, member);
  await join(b, a.owner);
  const browser = await open(await a.owner.post(linksOf(a, member)));
  expect(JSON.stringify(browser.reply.body)).not.toContain(b.id);
  const callers = await offspringOf(browser);
  await join(c, member);

  const card = await c.ask();
  for (const caller of callers) {
    expect(await companiesOf(caller)).toEqual(["A"]);
    expect((await caller.send("POST", `${card.path}/accept`)).status).toBe(404);
  }
  await b.owner.patch(`${b.path}/members/${a.owner.id}`, { role: "owner" });
  expect(await companiesOf(browser)).toEqual(["A", "B"]);

  await b.owner.delete(`${b.path}/members/${a.owner.id}`);
  await (await a.addPerson("owner")).patch(`${a.path}/members/${a.owner.id}`, { role: "member" });
  for (const caller of callers) expect((await caller.send("GET", "/me")).status).toBe(401);
  expect(await companiesOf(member)).toEqual(["A", "B", "C"]);
});

test("nor does a link that is made with such a sign-in", async () => {
  const [a, b] = [await server.newCompany("A"), await server.newCompany("B")];
  const member = await a.addPerson();
  await join(a, b.owner, "owner");
  await join(b, member);
  const asOwnerOfBoth = await open(await a.owner.post(linksOf(a, b.owner)));
  expect(await companiesOf(await open(await asOwnerOfBoth.post(linksOf(a, member))))).toEqual(["A"]);
});

test("it can't make a way in that would reach further, or last longer", async () => {
  const [a, b] = [await server.newCompany(), await server.newCompany()];
  const member = await a.addPerson();
  const browser = await open(await a.owner.post(linksOf(a, member)));
  const token = tokenOf(await b.owner.post(`${b.path}/invites`));
  for (const [method, path, body] of [
    ["PATCH", "/me", { email: "other@example.com" }],
    ["POST", "/me/sso"],
    ["DELETE", "/me/sso"],
    ["POST", `${a.path}/channels/${a.id}/link`],
    ["POST", "/companies", { name: "New" }],
    ["POST", "/auth/accept-invite", { token }],
  ]) {
    expect((await browser.send(method, path, body)).body.error).toContain("askthread login --person");
  }
  expect((await browser.send("PATCH", "/me", { name: "Renamed", email: null })).status).toBe(200);
  expect((await browser.send("POST", "/auth/preview-invite", { token })).status).toBe(200);
});
