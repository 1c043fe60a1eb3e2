import { changeRequestSchema } from "@askthread/shared";
import { describe, expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

const COMPLETE = {
  summary: "Export reports",
  expectedState: "A report can be saved as CSV.",
  acceptanceCriteria: ["The file has every row"],
  testPlan: ["Export a report of three rows"],
};

async function newRequest(fields = {}) {
  const company = await server.newCompany();
  const { owner, agent } = company;
  const created = await owner.post(`${company.path}/change-requests`, {
    text: "add export to reports",
    ...fields,
  });
  const path = `/change-requests/${created.id}`;
  const issue = { id: created.issueId };
  const read = () => owner.get(path);
  return {
    ...company,
    created,
    path,
    companyPath: company.path,
    issuePath: `/issues/${issue.id}`,
    read,
    openIds: async () => (await read()).openQuestions.map(({ id }) => id),
    askAbout(ids, more = {}) {
      const questions = ids.map((id) => ({ id, prompt: `What about ${id}?` }));
      return company.ask({ kind: "ask_user_questions", payload: { version: 1, questions }, ...more }, issue);
    },
    reply: (card, ids, who = owner) =>
      who.post(`${card.path}/respond`, {
        answers: ids.map((questionId) => ({ questionId, otherText: `Yes to ${questionId}` })),
      }),
    edit: async (changes = COMPLETE, who = agent) =>
      who.patch(path, { version: (await read()).version, ...changes }),
    confirm: async () => owner.post(`${path}/confirm`, { version: (await read()).version }),
    start: (who = owner) => who.send("POST", `${path}/jobs`),
  };
}

const codesOf = ({ unmet }) => unmet.map(({ code }) => code);
const refusalsIn = ({ auditTrail }) =>
  auditTrail
    .filter(({ action }) => action === "change_request.refused")
    .map(({ details }) => [details.attempt, ...codesOf(details)]);

describe("the gate", () => {
  test("work starts only after the questions are answered and a person confirms", async () => {
    const { created, agent, askAbout, reply, edit, confirm, start, read } = await newRequest();
    expect(created).toMatchObject({
      status: "needs_clarification",
      version: 1,
      confirmedByHuman: false,
      jobs: [],
    });
    const card = await askAbout(["format"]);
    const early = await start(agent);
    const everything = [
      "open_questions",
      "missing_summary",
      "missing_expected_state",
      "missing_acceptance_criteria",
      "missing_test_plan",
      "not_confirmed",
    ];
    expect([early.status, ...codesOf(early.body.details)]).toEqual([409, ...everything]);

    await reply(card, ["format"]);
    expect(await edit()).toMatchObject({ status: "awaiting_confirmation", confirmedByHuman: false });
    expect((await start(agent)).status).toBe(409);
    expect(await confirm()).toMatchObject({ status: "confirmed", confirmedByHuman: true, unmet: [] });
    expect(await start(agent)).toMatchObject({
      status: 201,
      body: { status: "queued_for_next_phase", version: 2 },
    });

    const request = await read();
    expect(changeRequestSchema.strict().parse(request).status).toBe("queued");
    expect(refusalsIn(request)).toEqual([
      ["start", ...everything],
      ["start", "not_confirmed"],
    ]);
  });

  test("confirming checks the version and the content", async () => {
    const { path, owner, edit, read } = await newRequest();
    await edit({ ...COMPLETE, testPlan: [" ", ""] });
    expect((await owner.send("POST", `${path}/confirm`, { version: 1 })).status).toBe(409);
    expect(refusalsIn(await read())).toEqual([["confirm", "stale_version", "missing_test_plan"]]);
  });

  test("a confirmation doesn't cover an answer given since the person looked", async () => {
    const { path, owner, addPerson, askAbout, reply, edit, read } = await newRequest();
    const confirmAsRead = ({ version, decisionsTag }) =>
      owner.send("POST", `${path}/confirm`, { version, decisionsTag });
    const seen = await edit();
    await reply(await askAbout(["deleting"]), ["deleting"], await addPerson());
    expect(codesOf((await confirmAsRead(seen)).body.details)).toEqual(["stale_decisions"]);
    expect((await confirmAsRead(await read())).body.confirmedByHuman).toBe(true);
  });

  test("an agent can't confirm or waive, and a viewer can't write", async () => {
    const { path, agent, addPerson, askAbout, edit, read, start } = await newRequest();
    const viewer = await addPerson("viewer");
    await edit();
    for (const who of [agent, viewer])
      expect((await who.send("POST", `${path}/confirm`, { version: 2 })).status).toBe(403);
    await askAbout(["format"]);
    for (const who of [agent, viewer])
      expect((await who.send("POST", `${path}/waive`, { questionId: "format" })).status).toBe(403);
    expect((await start(viewer)).status).toBe(403);
    expect(refusalsIn(await read())).toEqual([
      ["confirm", "not_a_person"],
      ["waive", "not_a_person"],
    ]);
  });

  test("an agent's own card on the document is no confirmation, even when a person accepts it", async () => {
    const { created, issuePath, owner, agent, ask, edit, read, start } = await newRequest();
    await edit();
    const { latestRevisionId: revisionId } = await agent.get(`${issuePath}/documents/change-request-v1`);
    const target = { type: "issue_document", key: "change-request-v1", revisionId };
    const card = await ask({ payload: { version: 1, prompt: "Lunch?", target } }, { id: created.issueId });
    await owner.post(`${card.path}/accept`, {});
    expect((await read()).confirmedByHuman).toBe(false);
    expect((await start()).status).toBe(409);
  });

  test("nobody writes, restores or deletes the document but through the request", async () => {
    const { issuePath, owner, edit } = await newRequest();
    await edit();
    const document = `${issuePath}/documents/change-request-v1`;
    const [latest, first] = await owner.get(`${document}/revisions`);
    const replies = [
      await owner.send("PUT", document, { body: "{}", baseRevisionId: latest.id }),
      await owner.send("POST", `${document}/revisions/${first.id}/restore`),
      await owner.send("DELETE", document),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
  });

  test("a saved change or a later question undoes the confirmation; saving the same words doesn't", async () => {
    const { askAbout, reply, edit, confirm, read } = await newRequest();
    await edit();
    await confirm();
    expect(await edit()).toMatchObject({ version: 2, confirmedByHuman: true });
    expect(await edit({ currentState: "No export" })).toMatchObject({ version: 3, confirmedByHuman: false });
    await confirm();
    await reply(await askAbout(["late"]), ["late"]);
    expect(await read()).toMatchObject({ status: "awaiting_confirmation", confirmedByHuman: false });
    expect((await confirm()).confirmedByHuman).toBe(true);
  });

  test("a confirmed version has one job, which no later edit changes", async () => {
    const { issuePath, owner, agent, askAbout, reply, edit, confirm, start, read } = await newRequest();
    await owner.patch(issuePath, { assigneeAgentId: agent.id });
    await reply(await askAbout(["format"]), ["format"]);
    await edit();
    await confirm();
    const replies = await Promise.all([start(), start(), start(), start()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);

    await edit({ summary: "Something else" });
    expect((await start()).status).toBe(409);
    await confirm();
    await start();
    const { jobs } = await read();
    expect(jobs.map(({ version, requirements }) => [version, requirements.summary])).toEqual([
      [2, COMPLETE.summary],
      [3, "Something else"],
    ]);
    expect(jobs[0].requirements).toMatchObject({
      confirmedByUserId: owner.id,
      decisions: [{ answer: "Yes to format" }],
    });
  });

  test("a closed request can't be started", async () => {
    const { issuePath, owner, edit, confirm, start } = await newRequest();
    await edit();
    await confirm();
    await owner.patch(issuePath, { status: "cancelled" });
    expect(codesOf((await start()).body.details)).toEqual(["request_closed"]);
  });

  test("races of edit, question, confirm and start never give a job for unconfirmed content", async () => {
    const { path, issuePath, owner, agent, askAbout, reply, edit, confirm, start, read } = await newRequest();
    await owner.patch(issuePath, { assigneeAgentId: agent.id });
    const outcomes = new Set();
    for (let round = 0; round < 24; round++) {
      const { version } = await edit({ ...COMPLETE, summary: `Seen ${round}` });
      if (round % 2) await confirm();
      let card;
      const moves = [
        () => owner.send("POST", `${path}/confirm`, { version }),
        () => start(agent).then(({ status }) => outcomes.add(status)),
        () => start(),
        () => agent.send("PATCH", path, { version, summary: "Never seen" }),
      ];
      if (round % 3 === 0)
        moves[3] = async () => {
          card = await askAbout([`q${round}`]);
        };
      await Promise.all(moves.map((_move, index) => moves[(index + (round >> 1)) % moves.length]()));
      if (card) await reply(card, [`q${round}`]);
    }

    const { jobs } = await read();
    expect(outcomes).toContain(409);
    expect(jobs.length).toBeGreaterThan(0);
    expect(jobs.filter(({ requirements }) => !requirements.summary.startsWith("Seen"))).toEqual([]);
    const cards = await owner.get(`${issuePath}/interactions`);
    for (const { version, createdAt, requirements } of jobs) {
      const confirmation = cards.find(({ payload }) => payload.target?.revisionNumber === version);
      expect(confirmation).toMatchObject({ status: "accepted", resolvedByUserId: owner.id });
      const askedBefore = cards.filter((card) => card.payload.questions && card.createdAt < createdAt);
      expect(requirements.decisions.length).toBeGreaterThanOrEqual(askedBefore.length);
    }
  });
});

describe("editing", () => {
  test("of two edits of one version, one is saved and the other refused", async () => {
    const { path, owner, addPerson, read } = await newRequest();
    const editors = [owner, await addPerson()];
    const replies = await Promise.all(
      editors.map((who) => who.send("PATCH", path, { version: 1, summary: who.id })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = editors[replies.findIndex(({ status }) => status === 200)];
    expect(await read()).toMatchObject({ version: 2, summary: winner.id, editedByPerson: ["summary"] });
  });

  test("an agent can't change what a person wrote, and may write the rest", async () => {
    const { owner, edit, read } = await newRequest();
    await edit({ summary: "Mine" }, owner);
    await expect(edit()).rejects.toThrow("A person wrote summary.");
    expect(refusalsIn(await read())).toEqual([["edit", "edited_by_person"]]);
    const rest = { ...COMPLETE, summary: "Mine" };
    expect(await edit(rest)).toMatchObject({ ...rest, version: 3, editedByPerson: ["summary"] });
  });

  test("text that looks like the document's own fence stays text, and the longest lists fit", async () => {
    const { edit } = await newRequest();
    const list = Array.from({ length: 100 }, (_entry, index) => String(index).padEnd(2000, "x"));
    const changes = { summary: "a\n```\n```json\n{}", acceptanceCriteria: list, testPlan: list };
    expect(await edit(changes)).toMatchObject(changes);
  });

  test("no edit sets what is derived", async () => {
    const { path, agent } = await newRequest();
    expect((await agent.send("PATCH", path, { version: 1, confirmedByHuman: true })).status).toBe(400);
  });
});

describe("questions", () => {
  test("all eight of a request's open points can be asked, and earlier answers are kept", async () => {
    const { askAbout, reply, edit, read } = await newRequest();
    const seven = ["a", "b", "c", "d", "e", "f", "g"];
    await edit();
    await reply(await askAbout(seven), seven);
    await askAbout(["h"]);
    const { status, decisions, openQuestions } = await read();
    expect([status, decisions.length, openQuestions[0].id]).toEqual(["needs_clarification", 7, "h"]);
  });

  test.each([
    ["a blank", ({ reply }, card) => reply(card, [])],
    ["an agent's answer", async ({ reply, addAgent }, card) => reply(card, ["format"], await addAgent())],
    ["a withdrawal", ({ agent }, card) => agent.post(`${card.path}/withdraw`, {})],
    ["a skip", ({ owner }, card) => owner.post(`${card.path}/skip`, {})],
    ["a deadline", () => server.advance(120_000)],
  ])("%s leaves a question open and answerable", async (_name, end) => {
    const request = await newRequest();
    const { path, issuePath, owner, askAbout, reply, read, openIds } = request;
    await end(
      request,
      await askAbout(["format"], { resolverPolicy: "anyone", expiresAt: server.clock.fromNow(60_000) }),
    );
    expect((await read()).openQuestions).toMatchObject([{ id: "format", interactionId: null }]);

    await owner.post(`${path}/ask-again`);
    const again = await owner.post(`${path}/ask-again`);
    expect(again.conversation).toHaveLength(2);
    await reply({ path: `${issuePath}/interactions/${again.openQuestions[0].interactionId}` }, ["format"]);
    expect(await openIds()).toEqual([]);
  });

  test("a comment neither answers nor supersedes a question", async () => {
    const { issuePath, owner, askAbout, read } = await newRequest();
    const card = await askAbout(["format"]);
    await owner.post(`${issuePath}/comments`, { body: "CSV, I think" });
    expect((await read()).openQuestions).toMatchObject([{ id: "format", interactionId: card.id }]);
  });

  test("an answer on either of two cards settles it, and the other can't change it once confirmed", async () => {
    const { owner, askAbout, reply, edit, confirm } = await newRequest();
    const [first, second] = [await askAbout(["format"]), await askAbout(["format"])];
    server.skipTime(1);
    await reply(first, ["format"]);
    await edit();
    await confirm();
    expect((await owner.get(second.path)).status).toBe("cancelled");
  });

  test("a waived question is settled until it is asked again", async () => {
    const { path, owner, askAbout, openIds } = await newRequest();
    const card = await askAbout(["format", "size"]);
    const waive = (questionId) => owner.send("POST", `${path}/waive`, { questionId });
    expect((await waive("format")).body).toMatchObject({
      version: 2,
      decisions: [{ questionId: "format", answer: null }],
    });
    expect((await waive("format")).body.version).toBe(2);
    expect((await waive("colour")).status).toBe(422);
    await waive("size");
    expect((await owner.get(card.path)).status).toBe("cancelled");
    await askAbout(["format"]);
    expect(await openIds()).toEqual(["format"]);
  });
});

describe("requests and projects", () => {
  test("a list has mine or everyone's, a page at a time, and a key makes one request", async () => {
    const { created, companyPath, owner, addPerson } = await newRequest();
    const member = await addPerson();
    const list = `${companyPath}/change-requests`;
    const body = { text: "締切を入れたい", idempotencyKey: "once" };
    const [theirs, replay] = await Promise.all([member.post(list, body), member.post(list, body)]);
    expect([replay.id, theirs.locale, created.locale]).toEqual([theirs.id, "ja", "en"]);
    expect((await member.send("POST", list, { ...body, text: "Other" })).status).toBe(409);

    const idsAt = async (query) => (await owner.get(list + query)).map(({ id }) => id);
    expect(await idsAt("")).toEqual([theirs.id, created.id]);
    expect(await idsAt("?by=me")).toEqual([created.id]);
    expect(await idsAt(`?after=${theirs.id}`)).toEqual([created.id]);
    expect(theirs.clarifierAgentId).toBe(created.clarifierAgentId);
  });

  test("only owners manage projects, and a project names its clarifier", async () => {
    const { path, owner, agent, addPerson } = await server.newCompany();
    const body = { name: "Todo", repository: "git@example.com:team/todo.git", clarifierAgentId: agent.id };
    expect((await (await addPerson()).send("POST", `${path}/projects`, body)).status).toBe(403);
    const project = await owner.post(`${path}/projects`, body);
    expect(await owner.patch(`/projects/${project.id}`, { description: "Our list" })).toMatchObject({
      ...body,
      description: "Our list",
    });

    const request = await owner.post(`${path}/change-requests`, { text: "Tags", projectId: project.id });
    expect(await agent.get("/agents/me/wakes")).toMatchObject([
      { reason: "issue_assigned", issueId: request.issueId },
    ]);
    await owner.delete(`/projects/${project.id}`);
    expect((await owner.get(`/change-requests/${request.id}`)).projectId).toBeNull();
  });

  test.each(["https://token@example.com/a.git", "--upload-pack=x", "ext::sh", "todo"])(
    "%s is no repository",
    async (repository) => {
      const { path, owner } = await server.newCompany();
      expect((await owner.send("POST", `${path}/projects`, { name: "Todo", repository })).status).toBe(400);
    },
  );

  test("another company finds nothing", async () => {
    const { path, companyPath, owner } = await newRequest();
    const project = await owner.post(`${companyPath}/projects`, { name: "Todo" });
    const other = await server.newCompany();
    const replies = [
      await other.owner.send("GET", path),
      await other.owner.send("POST", `${path}/jobs`),
      await other.owner.send("PATCH", `/projects/${project.id}`, { name: "Mine" }),
      await other.owner.send("POST", `${other.path}/change-requests`, { text: "x", projectId: project.id }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 422]);
  });
});
