import { curlWith, githubToken } from "@askthread/secrets/testing";
import { kinds } from "@askthread/shared";
import { describe, expect, test } from "vitest";
import { issueKey } from "../access/keys.ts";
import { callerAt, startReceiver, useTestServer } from "../testing/index.ts";

const server = useTestServer();
const [TOKEN, OTHER] = [githubToken(), githubToken(1)];
const [COMMAND, MASKED] = [curlWith(TOKEN), curlWith("‹masked GitHub token›")];

const card = (kind, payload, fields = {}) => ({ kind, payload: { version: 1, ...payload }, ...fields });
const confirmation = (prompt, fields = {}) => card("request_confirmation", { prompt }, fields);
const draft = (fields = {}) => card("request_draft_review", { prompt: "Run it?", draft: COMMAND }, fields);

/** Not even the start of either token. */
function expectNoSecretIn(...replies) {
  for (const token of [TOKEN, OTHER]) expect(JSON.stringify(replies)).not.toContain(token.slice(4, 12));
}

async function keyOf({ id }, scope) {
  const { transaction, clock } = server.services;
  const key = await transaction((tx) =>
    issueKey(tx, { type: "user", id }, { name: scope, scope }, clock.now()),
  );
  return callerAt(server.url, key.token);
}

describe("reading", () => {
  test("a card comes whole to its asker, and masked to everyone else on every route", async () => {
    const { path, owner, agent, addAgent, addPerson, newIssue, ask } = await server.newCompany();
    const [assignee, viewer] = [await addAgent({ name: "Other" }), await addPerson("viewer")];
    const receiver = await startReceiver();
    await owner.patch(`/agents/${assignee.id}`, {
      adapterType: "http",
      adapterConfig: { url: receiver.url },
    });
    const issue = await newIssue({ assigneeAgentId: assignee.id });
    const asked = await ask(
      confirmation(COMMAND, { title: COMMAND, summary: COMMAND, decisionKey: TOKEN }),
      issue,
    );
    expect(asked).toMatchObject({ masked: false, title: COMMAND, payload: { prompt: COMMAND } });

    const lists = [`/issues/${issue.id}/interactions`, `/issues/${issue.id}/thread`, `${path}/interactions`];
    for (const reader of [owner, viewer, assignee]) {
      expect(await reader.get(asked.path)).toMatchObject({ masked: true, payload: { prompt: MASKED } });
      for (const route of [...lists, `/interactions/${asked.id}`]) {
        const reply = await reader.get(route);
        expect(JSON.stringify(reply), route).toContain("‹masked GitHub token›");
        expectNoSecretIn(reply);
      }
    }

    const note = `Use ${OTHER} instead`;
    const answered = await owner.post(`${asked.path}/accept`, { note });
    expect(answered.result.note).toBe("Use ‹masked GitHub token 2› instead");
    const late = await owner.send("POST", `${asked.path}/reject`);
    expect(late.body.details.interaction.masked).toBe(true);
    await expect.poll(() => receiver.posts.at(-1)?.text).toContain("interaction_resolved");
    expectNoSecretIn(answered, late, receiver.posts, await owner.get(`${path}/interactions?status=settled`));

    const [wake] = await agent.get("/agents/me/wakes");
    expect(wake.interaction).toMatchObject({ masked: false, payload: { prompt: COMMAND }, result: { note } });
    expect((await agent.get(asked.path)).result.note).toBe(note);
  });

  test("so does a comment on a card, but for its author, and for the assignee that a person wrote to", async () => {
    const { owner, agent, addAgent, addPerson, newIssue, ask } = await server.newCompany();
    const [assignee, taker] = [await addAgent({ name: "Assignee" }), await addAgent({ name: "Taker" })];
    const issue = await newIssue({ assigneeAgentId: assignee.id });
    const { id: interactionId } = await ask({}, issue);
    const path = `/issues/${issue.id}`;
    const question = await owner.post(`${path}/comments`, { body: TOKEN, interactionId });
    await agent.post(`${path}/comments`, { body: OTHER, interactionId });
    const aside = githubToken(2);
    await agent.post(`${path}/comments`, { body: aside });

    const MASK = "‹masked GitHub token›";
    const bodies = async (reader) => (await reader.get(`${path}/comments?order=asc`)).map(({ body }) => body);
    expect(await bodies(agent)).toEqual([TOKEN, OTHER, aside]);
    for (const reader of [owner, assignee]) expect(await bodies(reader)).toEqual([TOKEN, MASK, aside]);

    await taker.patch(path, { assigneeAgentId: taker.id });
    const routes = [
      "comments",
      `comments/${question.id}`,
      "thread",
      `heartbeat-context?wakeCommentId=${question.id}`,
    ];
    for (const reader of [taker, await addPerson("viewer")])
      for (const route of routes) {
        const reply = await reader.get(`${path}/${route}`);
        expect(JSON.stringify(reply), route).toContain(MASK);
        expectNoSecretIn(reply);
      }
  });

  test("no text of any kind's card escapes", async () => {
    const { owner, ask } = await server.newCompany();
    const prose = /^(prompt|title|label|description|draft|detailsMarkdown|reason|purpose)$/;
    const spoil = (key, value) =>
      prose.test(key) && typeof value === "string" ? `${value} ${TOKEN}` : value;
    for (const { name, guide } of kinds) {
      const payload = JSON.parse(JSON.stringify(guide.example, spoil));
      const shown = await owner.get((await ask({ kind: name, payload })).path);
      expect(shown.masked, name).toBe(true);
      expectNoSecretIn(shown);
    }
  });

  test("a card without a secret isn't masked, and a person's own program gets what it asked", async () => {
    const { path, owner, ask } = await server.newCompany();
    expect((await owner.get((await ask(confirmation(curlWith("$TOKEN")))).path)).masked).toBe(false);
    const own = await owner.post(`${path}/interactions`, draft());
    expect((await owner.get(`/interactions/${own.id}`)).payload.draft).toBe(COMMAND);
    expectNoSecretIn(await (await keyOf(owner, "terminal")).get(`/interactions/${own.id}`));
  });

  test("a search finds a masked card by its other words, and never by its secret", async () => {
    const { path, owner, agent } = await server.newCompany();
    await agent.post(
      `${path}/interactions`,
      confirmation(COMMAND, { summary: `Or ${OTHER}`, askerLabel: TOKEN }),
    );
    const found = async (q) => [
      (await owner.get(`${path}/interactions?q=${q}`)).length,
      (await owner.get(`${path}/interactions/count?q=${q}`)).count,
      (await owner.get(`${path}/issues?q=${q}`)).length,
    ];
    expect(await found("api.github.com")).toEqual([1, 1, 1]);
    expect(await found(TOKEN.slice(0, 6))).toEqual([0, 0, 0]);
    expect(await found(OTHER.slice(0, 6))).toEqual([0, 0, 0]);
  });
});

describe("a document that a card is bound to", () => {
  async function boundPlan(fields = () => ({})) {
    const company = await server.newCompany();
    const [member, other, issue] = [
      await company.addPerson("member"),
      await company.addAgent({ name: "Other" }),
      await company.newIssue(),
    ];
    const path = `/issues/${issue.id}/documents/plan`;
    const { latestRevisionId: revisionId } = await company.agent.put(path, { title: OTHER, body: COMMAND });
    function ask(asker, more = {}, about = revisionId) {
      const target = { type: "issue_document", key: "plan", revisionId: about };
      return asker.post(
        `/issues/${issue.id}/interactions`,
        card("request_confirmation", { prompt: "Go?", target }, more),
      );
    }
    expect((await other.get(path)).body).toBe(COMMAND);
    await ask(company.agent, fields(member));
    const revision = `${path}/revisions/${revisionId}`;
    const routes = [
      path,
      revision,
      `${path}/revisions`,
      `/issues/${issue.id}/documents`,
      `/issues/${issue.id}`,
    ];
    const readAll = (reader) => Promise.all(routes.map((route) => reader.get(route)));
    return { ...company, member, other, path, revision, revisionId, ask, readAll };
  }

  test("is whole for its asker and those who may answer, and masked for the rest, whatever they ask", async () => {
    const { owner, agent, member, other, addPerson, ask, readAll } = await boundPlan(({ id }) => ({
      addresseeUserId: id,
    }));
    await ask(other);
    await ask(owner);
    for (const reader of [agent, member])
      for (const reply of await readAll(reader)) expect(JSON.stringify(reply)).toContain(TOKEN);
    for (const reader of [owner, other, await addPerson("viewer"), await keyOf(member, "terminal")]) {
      const replies = await readAll(reader);
      expectNoSecretIn(replies);
      for (const reply of replies) expect(JSON.stringify(reply)).toContain("Bearer ‹masked GitHub token");
    }
  });

  test("is whole for those whom a later author asks about it", async () => {
    const {
      owner,
      other,
      path,
      revisionId: baseRevisionId,
      revision,
      ask,
    } = await boundPlan(({ id }) => ({
      addresseeUserId: id,
    }));
    const own = `Use ${githubToken(2)}`;
    const { latestRevisionId } = await other.put(path, { body: own, baseRevisionId });
    await ask(other, {}, latestRevisionId);
    expect((await owner.get(path)).body).toBe(own);
    expectNoSecretIn(await owner.get(revision));
  });

  test("can't be opened by an edit or a restore, and no mask is saved over its secret", async () => {
    const { agent, other, path, revision, revisionId: baseRevisionId, readAll } = await boundPlan();
    const edit = await other.send("PUT", path, { body: `${(await other.get(path)).body}!`, baseRevisionId });
    expect([edit.status, edit.body.error]).toEqual([422, expect.stringMatching(/^body: It holds ‹masked/)]);

    const own = `Use ${githubToken(2)}`;
    const saved = await other.put(path, { body: own, baseRevisionId });
    expect((await other.get(path)).body).toBe(own);
    expect((await other.send("POST", `${revision}/restore`)).status).toBe(403);
    expectNoSecretIn(saved, await readAll(other));
    expect((await agent.post(`${revision}/restore`)).body).toBe(COMMAND);
  });
});

describe("copies", () => {
  test("a carrier's title is masked before it is cut, and the log and its export hold no secret", async () => {
    const { path, owner, agent, newIssue } = await server.newCompany();
    const lead = "Run this. ".repeat(9);
    const asked = await agent.post(
      `${path}/interactions`,
      confirmation(`${lead}**${TOKEN}** and more besides`),
    );
    expect((await owner.get(`/issues/${asked.issueId}`)).title).toBe(`${lead}‹masked GitHub token› and mor…`);
    const typed = await newIssue({ title: COMMAND });
    await owner.patch(`/issues/${typed.id}`, { title: curlWith(OTHER) });

    const { rows } = await server.services.db.$client.query("select details from activity");
    const exported = await owner.get(`${path}/activity/export?format=csv`);
    expect(exported).toContain("‹masked GitHub token›");
    expectNoSecretIn(rows, exported, await owner.get(`${path}/activity`));
  });

  test("issues made from suggested tasks are masked", async () => {
    const { owner, ask } = await server.newCompany();
    const tasks = [{ clientKey: "rotate", title: `Revoke ${TOKEN}`, description: COMMAND }];
    const { result } = await owner.post(`${(await ask(card("suggest_tasks", { tasks }))).path}/accept`);
    expect(await owner.get(`/issues/${result.createdTasks[0].issueId}`)).toMatchObject({
      title: "Revoke ‹masked GitHub token›",
      description: MASKED,
    });
  });

  test("a refusal quotes no secret, whole or cut", async () => {
    const { path, agent } = await server.newCompany();
    for (const expiresAt of [TOKEN, `${"soon ".repeat(10)}${TOKEN}`]) {
      const reply = await agent.send("POST", `${path}/interactions`, confirmation("Ship?", { expiresAt }));
      expect(reply.body.details[0].message).toMatch(/^expiresAt: It is "(‹masked GitHub token›|soon soon)/);
      expectNoSecretIn(reply.body);
    }
  });

  test("a relayed history is stored masked, and can be resumed", async () => {
    const { agent, newIssue } = await server.newCompany();
    const histories = `/issues/${(await newIssue()).id}/histories`;
    const entries = [JSON.stringify({ command: COMMAND }), '{ "as": "sent" }'];
    await agent.post(histories, { name: "run", start: 0, entries: entries.slice(0, 1) });
    const { id } = await agent.post(histories, { name: "run", start: 0, entries });
    const stored = await agent.get(`${histories}/${id}/entries`);
    expect(stored.map(({ json }) => json)).toEqual([JSON.stringify({ command: MASKED }), entries[1]]);
    expectNoSecretIn((await server.services.db.$client.query("select json from history_entries")).rows);
  });
});

describe("revealing", () => {
  test("is for a person who may answer, with a credential that may, and is logged", async () => {
    const { owner, agent, addAgent, addPerson, ask } = await server.newCompany();
    const [addressee, viewer] = [await addPerson("member"), await addPerson("viewer")];
    const [open, addressed] = [
      await ask(draft({ resolverPolicy: "anyone" })),
      await ask(draft({ addresseeUserId: addressee.id })),
    ];
    const refused = [
      [owner, addressed],
      [viewer, open],
      [agent, open],
      [await addAgent({ name: "Other" }), open],
      [await keyOf(owner, "data_directory"), open],
      [await keyOf(owner, "terminal"), open],
    ];
    for (const [caller, { path }] of refused) {
      const reply = await caller.send("POST", `${path}/reveal`);
      expect(reply.status).toBe(403);
      expectNoSecretIn(reply.body);
    }

    const revealed = await addressee.post(`${addressed.path}/reveal`);
    expect(revealed).toMatchObject({ masked: false, status: "pending", payload: { draft: COMMAND } });
    expect((await owner.get(`/issues/${addressed.issueId}/activity`))[0]).toMatchObject({
      action: "issue.secret_revealed",
      actorId: addressee.id,
      via: "key",
      details: { interactionId: addressed.id },
    });
  });
});

describe("answering", () => {
  test("a draft that is sent back as it was shown is the real one, and an edit with a mask is refused", async () => {
    const { owner, agent, ask } = await server.newCompany();
    const { path } = await ask(draft());
    const edited = await owner.send("POST", `${path}/accept`, { finalText: `${MASKED} --fail` });
    expect([edited.status, edited.body.error]).toEqual([
      422,
      expect.stringMatching(/^finalText: .*Reveal the card/),
    ]);

    for (const _try of [1, 2]) await owner.post(`${path}/accept`, { finalText: MASKED });
    expect((await agent.get(path)).result).toMatchObject({ finalText: COMMAND, edited: false });
  });

  test("options that differ only in their secret stay apart, and the asker gets its own id", async () => {
    const { owner, agent, ask } = await server.newCompany();
    const options = [MASKED, COMMAND, curlWith(OTHER)].map((id) => ({ id, label: id }));
    const { path } = await ask(card("request_checkbox_confirmation", { prompt: "Which?", options }));
    const [typed, , last] = (await owner.get(path)).payload.options;
    await owner.post(`${path}/accept`, { selectedOptionIds: [typed.id, last.id] });
    expect((await agent.get(path)).result.selectedOptionIds).toEqual([MASKED, curlWith(OTHER)]);
  });

  test.each(kinds)(
    "$name is answered with the ids as they were shown, and its asker gets its own",
    async ({ name, guide }) => {
      const { owner, agent, ask } = await server.newCompany();
      const ids = [...JSON.stringify(guide.example).matchAll(/"(?:id|clientKey)":"([^"]+)"/g)].map(
        ([, id]) => id,
      );
      const ending = (tail, json) =>
        JSON.parse(JSON.stringify(json, (_key, value) => (ids.includes(value) ? `${value} ${tail}` : value)));
      const plain = await ask({ kind: name, payload: guide.example });
      const masked = await ask({ kind: name, payload: ending(TOKEN, guide.example), summary: TOKEN });
      const { action, ...body } = guide.expected.answer ?? guide.exampleAnswer;
      await owner.post(`${plain.path}/${action}`, body);
      expectNoSecretIn(await owner.post(`${masked.path}/${action}`, ending("‹masked GitHub token›", body)));

      const answerTo = async ({ path }) =>
        JSON.stringify((await agent.get(path)).result, (key, value) =>
          /At$|^createdTasks$/.test(key) ? null : value,
        );
      expect(JSON.parse(await answerTo(masked))).toEqual(ending(TOKEN, JSON.parse(await answerTo(plain))));
    },
  );

  test("a second approver adopts a masked edit, and a refusal doesn't show it", async () => {
    const { owner, agent, addPerson, ask } = await server.newCompany();
    const second = await addPerson("member");
    const { path } = await ask(draft({ requiredApprovals: 2 }));
    await owner.post(`${path}/accept`, { finalText: curlWith(OTHER) });
    const differs = await second.send("POST", `${path}/accept`);
    expectNoSecretIn(differs.body);
    await second.post(`${path}/accept`, differs.body.details.firstApproval);
    expect((await agent.get(path)).result).toMatchObject({ finalText: curlWith(OTHER), edited: true });
  });

  test("a terminal's right answers no card that is masked, or whose document holds a secret", async () => {
    const { owner, agent, newIssue, ask } = await server.newCompany();
    const [terminal, issue] = [await keyOf(owner, "terminal"), await newIssue()];
    const plan = await agent.put(`/issues/${issue.id}/documents/plan`, { body: COMMAND });
    const target = { type: "issue_document", key: "plan", revisionId: plan.latestRevisionId };
    for (const fields of [draft(), card("request_confirmation", { prompt: "Go?", target })]) {
      const { path, url } = await ask(fields, issue);
      const { status, body } = await terminal.send("POST", `${path}/accept`);
      expect([status, body.code, body.error]).toEqual([
        403,
        "interaction_masked",
        expect.stringContaining(url),
      ]);
      expect((await owner.post(`${path}/accept`)).status).toBe("accepted");
    }
    expect((await terminal.post(`${(await ask()).path}/accept`)).status).toBe("accepted");
  });
});
