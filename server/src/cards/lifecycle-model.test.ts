// Races commands against the server, then looks for an order in which the pure lifecycle does the same.
import {
  answerCard,
  dismissCard,
  endCard,
  expireIfOverdue,
  expireIfStale,
  Refusal,
  supersedeByComment,
  wakesFor,
} from "@askthread/shared";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR } from "../platform/clock.ts";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

const cardPlan = fc.record({
  verdicts: fc.boolean(),
  bound: fc.boolean(),
  yields: fc.boolean(),
  deadline: fc.boolean(),
  approvals: fc.constantFrom(1, 2),
  continuationPolicy: fc.constantFrom("wake_assignee", "wake_assignee_on_accept", "none"),
});
const which = { card: fc.nat(2), person: fc.nat(1) };
const command = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      type: fc.constant("answer"),
      ...which,
      yes: fc.boolean(),
      item: fc.constantFrom("a", "b"),
    }),
  },
  fc.record({ type: fc.constant("comment"), ...which, keepPending: fc.boolean() }),
  fc.record({ type: fc.constantFrom("revise", "close", "withdraw"), ...which }),
  fc.record({ type: fc.constant("deadline"), ...which }),
);

const UNASSIGNED = { assigneeAgentId: null, assigneeUserId: null, selfAssignedAt: null };

function askFor({ verdicts, bound, yields, deadline, approvals, continuationPolicy }) {
  const common = { version: 1, prompt: "?", supersedeOnUserComment: yields };
  const items = ["a", "b"].map((id) => ({ id, label: id }));
  return {
    continuationPolicy,
    expiresAt: deadline ? server.clock.fromNow(HOUR) : null,
    kind: verdicts ? "request_item_verdicts" : "request_confirmation",
    requiredApprovals: verdicts ? 1 : approvals,
    payload: {
      ...common,
      ...(verdicts && { items, requireReasonOn: [] }),
      target: bound ? { type: "custom", key: "build", revisionId: "1" } : null,
    },
  };
}

const answerFor = (card, { yes, item }) =>
  card.payload.items
    ? ["verdicts", { verdicts: [{ id: item, verdict: yes ? "approve" : "reject" }] }]
    : [yes ? "accept" : "reject", {}];

/** One command on the model: `{ cards, wakes, revision, now }` in, the next state and whether it succeeded out. */
function step(state, command, { people, agent }) {
  const card = state.cards[command.card % state.cards.length];
  const pending = state.cards.filter((each) => each.status === "pending");
  const moment = { actor: people[command.person], now: state.now, issue: UNASSIGNED };
  const next = { ...state };
  let changes = [];
  let ok = true;
  try {
    if (command.type === "answer") {
      changes = [
        answerCard(card, ...answerFor(card, command), {
          ...moment,
          currentRevision: card.payload.target ? state.revision : null,
        }),
      ];
      ok = changes[0]?.cause !== "ended";
    } else if (command.type === "withdraw") {
      changes = [
        dismissCard(card, "withdraw", null, {
          actor: agent,
          now: state.now,
          issue: UNASSIGNED,
        }),
      ];
      ok = changes[0]?.card.status !== "expired";
    } else if (command.type === "comment") {
      changes = supersedeByComment(pending, { id: "comment", keepPending: command.keepPending }, moment);
    } else if (command.type === "revise") {
      next.revision = { revisionId: "2", revisionNumber: 2 };
      changes = pending.map((each) => expireIfStale(each, next.revision, moment));
    } else if (command.type === "close") {
      changes = pending.map((each) => endCard(each, { outcome: "issue_closed", reason: null }, moment));
    } else {
      next.now = new Date(Date.parse(state.now) + 2 * HOUR).toISOString();
      changes = pending.map((each) => expireIfOverdue(each, next.now));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ok = false;
  }
  for (const change of changes.filter(Boolean)) {
    next.cards = next.cards.map((each) => (each.id === change.card.id ? change.card : each));
    next.wakes = [...next.wakes, ...wakesFor(change, { assigneeAgentId: null }).map(() => change.card)];
  }
  // The cards here are one job's, so a comment that leaves any pending wakes it once.
  const askedBack = command.type === "comment" && next.cards.find((each) => each.status === "pending");
  if (askedBack) next.wakes = [...next.wakes, askedBack];
  return { next, ok };
}

const essence = (card) => ({
  status: card.status,
  outcome: card.result?.outcome,
  by: card.resolvedByUserId ?? card.resolvedByAgentId,
  approvals: card.approvals.map((approval) => approval.userId),
  items: card.result?.items?.map((item) => [item.id, item.verdict, item.resolvedByUserId]),
});
const observable = ({ cards, wakes }) =>
  JSON.stringify(
    cards.map((card) => [essence(card), wakes.filter((woken) => woken.id === card.id).map(essence)]),
  );

/** Every state that some order of the commands reaches while giving the replies that the server gave. */
function explanations(state, raced, parties) {
  if (raced.length === 0) return [state];
  return raced.flatMap((first, index) => {
    const { next, ok } = step(state, first.command, parties);
    return ok === first.ok ? explanations(next, raced.toSpliced(index, 1), parties) : [];
  });
}

test("whatever is raced, the cards, replies and wakes are those of some order of the pure lifecycle", async () => {
  const { agent, addPerson, newIssue, ask } = await server.newCompany();
  const people = [await addPerson(), await addPerson()];
  const parties = {
    agent: { type: "agent", id: agent.id },
    people: people.map(({ id }) => ({ type: "user", id })),
  };
  const rounds = fc.array(fc.array(command, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 3 });

  const property = fc.asyncProperty(
    fc.array(cardPlan, { minLength: 1, maxLength: 3 }),
    rounds,
    async (plans, rounds) => {
      const issue = await newIssue();
      const on = `/issues/${issue.id}`;
      const asked = [];
      for (const plan of plans) asked.push(await ask(askFor(plan), issue));

      async function send(command) {
        const [card, person] = [asked[command.card % asked.length], people[command.person]];
        if (command.type === "deadline") return server.advance(2 * HOUR).then(() => ({ status: 200 }));
        if (command.type === "comment")
          return person.send("POST", `${on}/comments`, { body: "yes", keepPending: command.keepPending });
        if (command.type === "revise") return person.send("PUT", `${on}/targets/build`, { revisionId: "2" });
        if (command.type === "close") return person.send("PATCH", on, { status: "done" });
        if (command.type === "withdraw") return agent.send("POST", `${card.path}/withdraw`);
        const [action, body] = answerFor(card, command);
        return person.send("POST", `${card.path}/${action}`, body);
      }

      const start = await agent.get(`${on}/interactions`);
      let possible = [
        {
          cards: start,
          wakes: [],
          revision: { revisionId: "1", revisionNumber: 1 },
          now: server.clock.now(),
        },
      ];
      for (const commands of rounds) {
        const raced = await Promise.all(
          commands.map(async (command, index) => {
            // Staggered, or the clock would always move before any request arrived.
            if (command.type === "deadline" && index > 0) await agent.get(on);
            const { status } = await send(command);
            expect([200, 201, 409]).toContain(status);
            return { command, ok: status < 300 };
          }),
        );
        const wakes = (await agent.get("/agents/me/wakes?limit=200")).map((wake) => wake.interaction);
        const actual = observable({ cards: await agent.get(`${on}/interactions`), wakes });
        const explained = possible.flatMap((state) => explanations(state, raced, parties));
        expect(explained.map(observable)).toContain(actual);
        possible = [explained.find((state) => observable(state) === actual)];
      }
      await agent.patch(on, { status: "done" });
      for (const { id } of await agent.get("/agents/me/wakes?limit=200"))
        await agent.post(`/agents/me/wakes/${id}/ack`);
    },
  );
  await fc.assert(property, { seed: 20_260_115, numRuns: 60, endOnFailure: true });
}, 300_000);
