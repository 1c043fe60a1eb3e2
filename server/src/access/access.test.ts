import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../platform/clock.ts";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();
const tokenOf = ({ url }) => new URL(url).hash.slice(1);

const browse = (method, path, { body, ...headers } = {}) =>
  fetch(`${server.url}/api${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...headers },
  });
const cookieOf = (reply) => reply.headers.getSetCookie()[0].split(";")[0];
const signIn = async (person) =>
  browse("POST", "/auth/sign-in", { body: { token: tokenOf(await person.post("/auth/links")) } });

describe("signing in", () => {
  test("a link works once and for an hour, and is not a key", async () => {
    const { owner } = await server.newCompany();
    const [token, old] = [tokenOf(await owner.post("/auth/links")), tokenOf(await owner.post("/auth/links"))];
    expect((await browse("GET", "/me", { authorization: `Bearer ${token}` })).status).toBe(401);
    const uses = await Promise.all([1, 2, 3].map(() => browse("POST", "/auth/sign-in", { body: { token } })));
    expect(uses.map((reply) => reply.status).sort()).toEqual([200, 401, 401]);
    server.skipTime(HOUR);
    expect((await browse("POST", "/auth/sign-in", { body: { token: old } })).status).toBe(401);
  });

  test("the cookie is HttpOnly and SameSite, and ends at sign-out or after 30 days", async () => {
    const { owner } = await server.newCompany();
    const [first, second] = [await signIn(owner), await signIn(owner)];
    expect(first.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
    const status = async (reply) => (await browse("GET", "/me", { cookie: cookieOf(reply) })).status;
    await browse("POST", "/auth/sign-out", { cookie: cookieOf(first) });
    expect([await status(first), await status(second)]).toEqual([401, 200]);
    await server.advance(31 * DAY);
    expect(await status(second)).toBe(401);
    expect(
      (await server.services.db.$client.query("select from credentials where type <> 'key'")).rowCount,
    ).toBe(0);
  });

  test("a page of another site can't answer with the cookie", async () => {
    const { owner, ask } = await server.newCompany();
    const [cookie, card] = [cookieOf(await signIn(owner)), await ask()];
    const accept = async (headers) =>
      (await browse("POST", `${card.path}/accept`, { cookie, ...headers })).status;
    for (const headers of [
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
    ]) {
      expect(await accept(headers)).toBe(403);
    }
    expect(await accept({ origin: server.url })).toBe(200);
  });

  test("no token is stored, and the operator's routes take only the operator's", async () => {
    const { owner } = await server.newCompany();
    const { rows } = await server.services.db.$client.query("select * from credentials");
    expect(JSON.stringify(rows)).not.toContain(owner.key.slice(-20));
    expect((await owner.send("POST", "/operator/sign-in-links")).status).toBe(401);
    expect(await server.operator.post("/operator/sign-in-links", { person: owner.id })).toEqual({
      printed: true,
    });
    const link = { url: server.printedLinks.at(-1) };
    expect(
      await (await browse("POST", "/auth/sign-in", { body: { token: tokenOf(link) } })).json(),
    ).toMatchObject({ id: owner.id });
  });
});

describe("invitations", () => {
  const accept = (invite, { name, ...headers }) =>
    browse("POST", "/auth/accept-invite", { body: { token: tokenOf(invite), name }, ...headers });

  test("one admits one person with its role, and neither a preview nor a missing name uses it up", async () => {
    const { id, owner, path } = await server.newCompany();
    const invite = await owner.post(`${path}/invites`, { role: "viewer" });
    const preview = () => browse("POST", "/auth/preview-invite", { body: { token: tokenOf(invite) } });
    expect(await (await preview()).json()).toEqual({ companyId: id, companyName: "Acme", role: "viewer" });
    expect((await accept(invite, {})).status).toBe(422);
    const cookie = cookieOf(await accept(invite, { name: "Auditor" }));
    expect(await (await browse("GET", "/me", { cookie })).json()).toMatchObject({
      name: "Auditor",
      companies: [{ id, role: "viewer" }],
    });
    expect((await accept(invite, { name: "Another" })).status).toBe(401);
    expect((await preview()).status).toBe(401);
  });

  test("a person who is signed in joins as themselves", async () => {
    const [home, other] = [await server.newCompany(), await server.newCompany()];
    await accept(await other.owner.post(`${other.path}/invites`), {
      cookie: cookieOf(await signIn(home.owner)),
    });
    expect((await home.owner.get("/companies")).map((company) => company.id)).toEqual([home.id, other.id]);
  });

  test.each([
    ["viewer", "member", "member", ["member.role_changed"], 0],
    ["member", "owner", "owner", ["member.role_changed"], 0],
    ["member", "member", "member", [], 1],
    ["owner", "viewer", "owner", [], 1],
  ])("a %s who takes a %s's is a %s, and the log agrees", async (held, invited, role, actions, open) => {
    const { owner, path, addPerson } = await server.newCompany();
    const person = await addPerson(held);
    const invite = await owner.post(`${path}/invites`, { role: invited });
    const reply = await accept(invite, { cookie: cookieOf(await signIn(person)) });
    expect((await reply.json()).companies).toMatchObject([{ role }]);
    const logged = (await owner.get(`${path}/activity`)).filter(({ entityId }) => entityId === person.id);
    expect(logged).toMatchObject(actions.map((action) => ({ action, details: { role } })));
    expect(await owner.get(`${path}/invites`)).toHaveLength(open);
  });

  test("a removed owner comes back with the invitation's role, not their old one", async () => {
    const [home, other] = [await server.newCompany(), await server.newCompany()];
    const cookie = cookieOf(await signIn(home.owner));
    await accept(await other.owner.post(`${other.path}/invites`, { role: "owner" }), { cookie });
    await other.owner.delete(`${other.path}/members/${home.owner.id}`);
    await accept(await other.owner.post(`${other.path}/invites`, { role: "viewer" }), { cookie });
    expect((await home.owner.get("/me")).companies).toMatchObject([{ role: "owner" }, { role: "viewer" }]);
  });

  test("of three people who take one at once, one joins", async () => {
    const { owner, path } = await server.newCompany();
    const invite = await owner.post(`${path}/invites`);
    const replies = await Promise.all(["A", "B", "C"].map((name) => accept(invite, { name })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    expect(await owner.get(`${path}/members`)).toHaveLength(2);
  });

  test("a removed owner's invitations go with them, and the last owner stays", async () => {
    const { owner, path, addPerson } = await server.newCompany();
    const leaving = await addPerson("owner");
    const invite = await leaving.post(`${path}/invites`, { role: "owner" });
    await owner.delete(`${path}/members/${leaving.id}`);
    expect((await accept(invite, { name: "Back again" })).status).toBe(401);
    expect((await owner.send("DELETE", `${path}/members/${owner.id}`)).status).toBe(409);
  });
});

describe("live events", () => {
  async function openStream(caller, path) {
    const reply = await browse("GET", `${path}/events`, { authorization: `Bearer ${caller.key}` });
    const stream = { text: "", ended: false };
    const write = (chunk) => {
      stream.text += chunk;
    };
    reply.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .then(() => Object.assign(stream, { ended: true }));
    return stream;
  }

  test("name only the company's own changes, and none of their words", async () => {
    const [mine, theirs] = [await server.newCompany(), await server.newCompany()];
    const stream = await openStream(mine.owner, mine.path);
    const [foreign, card] = [await theirs.ask(), await mine.ask()];
    await expect.poll(() => stream.text).toContain(card.id);
    expect(stream.text).not.toMatch(new RegExp(`${foreign.id}|Ship it`));
  });

  test("end for a removed person and a revoked key, and go on for the rest", async () => {
    const { owner, agent, path, addPerson } = await server.newCompany();
    const member = await addPerson();
    const streams = await Promise.all([member, agent, owner].map((caller) => openStream(caller, path)));
    await owner.delete(`${path}/members/${member.id}`);
    await owner.delete(`/agents/${agent.id}/keys/${agent.keyId}`);
    await expect.poll(() => streams.map((stream) => stream.ended)).toEqual([true, true, false]);
  });
});
