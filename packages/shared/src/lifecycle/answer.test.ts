import { describe, expect, it } from "vitest";
import {
  answerCard,
  dismissCard,
  requestCheckboxConfirmation,
  supersedeByComment,
  wakesFor,
} from "../index.ts";
import { answeredCard, endedCard, FIXTURE, fixtureId, pendingCard } from "../testing/index.ts";
import { refusalOf } from "../testing/trial.ts";

const { agent, person, target, answeredAt: now } = FIXTURE;
const colleague = { type: "user", id: fixtureId(5) };
const assignee = { type: "agent", id: fixtureId(6) };
const stranger = { type: "agent", id: fixtureId(7) };
const issue = { ...FIXTURE.issue, assigneeAgentId: assignee.id };
const { example } = requestCheckboxConfirmation.guide;

const ask = (fields?) => pendingCard(requestCheckboxConfirmation, fields);
const answer = (card, action, body = {}, context = {}) =>
  answerCard(card, action, body, { actor: person, now, currentRevision: null, ...context });
const dismiss = (card, how, actor) => dismissCard(card, how, "Why not", { actor, now, issue });
const refusedWith = (code, interaction?) =>
  expect.objectContaining({ code, ...(interaction && { details: { interaction } }) });

describe("answering", () => {
  const accepted = answer(ask(), "accept", { note: "Go" }).card;

  it("records who answered and when", () => {
    expect(accepted).toMatchObject({ status: "accepted", resolvedByUserId: person.id, resolvedAt: now });
  });

  it("takes the same decision again from the same person, however it is spelt", () => {
    expect(answer(accepted, "accept", { note: " Go ", selectedOptionIds: ["old-ui"] })).toBeNull();
  });

  it.each([
    ["another action", "reject", { note: "Go" }, person],
    ["another selection", "accept", { note: "Go", selectedOptionIds: [] }, person],
    ["another note", "accept", { note: "Wait" }, person],
    ["the same from someone else", "accept", { note: "Go" }, colleague],
  ])("answers %s with the card as it was decided", (_case, action, body, actor) => {
    const refusal = refusedWith("interaction_already_resolved", accepted);
    expect(() => answer(accepted, action, body, { actor })).toThrow(refusal);
  });

  it("checks the audience before the card's state", () => {
    expect(() => answer(accepted, "accept", {}, { actor: agent })).toThrow(
      refusedWith("interaction_human_only"),
    );
  });

  it.each(["constructor", "__proto__", "verdicts"])("refuses the action %s", (action) => {
    expect(() => answer(ask(), action)).toThrow(refusedWith("unprocessable"));
  });

  it.each([
    ["stale_target", "interaction_stale_target"],
    ["superseded_by_comment", "interaction_superseded"],
    ["superseded_by_newer_request", "interaction_superseded"],
    ["deadline", "interaction_expired"],
    ["issue_closed", "interaction_issue_closed"],
    ["withdrawn", "interaction_already_resolved"],
  ])("after %s is told %s", (outcome, code) => {
    const card = endedCard(ask(), { outcome });
    expect(() => answer(card, "accept")).toThrow(refusedWith(code, card));
  });

  it.each([[{ revisionId: "413", revisionNumber: 2 }], [null]])(
    "ends the card instead when its target is now %j",
    (currentRevision) => {
      const card = ask({ payload: { ...example, target } });
      const change = answer(card, "accept", {}, { currentRevision });
      expect(change).toMatchObject({
        cause: "ended",
        card: { payload: card.payload, resolvedByUserId: null },
      });
      const stale = { outcome: "stale_target", staleTarget: target, newerRevision: currentRevision };
      expect(change.card.result).toEqual({ version: 1, ...stale });
    },
  );

  it("at the deadline ends the card, and takes no default", () => {
    expect(answer(ask({ expiresAt: now }), "accept").card.result).toEqual({
      version: 1,
      outcome: "deadline",
    });
  });
});

describe("a card that needs two approvals", () => {
  const once = answeredCard(ask({ requiredApprovals: 2 }), { action: "accept", note: "Fine" });

  it("is accepted by the second, with both notes", () => {
    expect(once).toMatchObject({ status: "pending", result: null, approvals: [{ userId: person.id }] });
    const { card } = answer(once, "accept", { note: "Agreed" }, { actor: colleague });
    expect(card).toMatchObject({ status: "accepted", result: { note: "Fine\n\nAgreed" } });
    expect(answer(card, "accept", { note: "Fine" })).toBeNull();
  });

  it("counts one person once", () => {
    expect(answer(once, "accept", { note: "Fine" })).toBeNull();
    expect(refusalOf(() => answer(once, "accept"))).toContain("409 You have already approved");
  });

  it("refuses an approval of something else", () => {
    const differing = () => answer(once, "accept", { selectedOptionIds: [] }, { actor: colleague });
    expect(refusalOf(differing)).toContain("409 This differs from the first approval");
  });

  it("is rejected by one rejection", () => {
    const { card } = answer(once, "reject", {}, { actor: colleague });
    expect(refusalOf(() => answer(card, "accept", { note: "Fine" }))).toContain("already rejected");
  });
});

describe("ending", () => {
  it.each([
    ["withdraw", agent, { outcome: "withdrawn" }],
    ["withdraw", assignee, { outcome: "withdrawn" }],
    ["skip", person, { outcome: "skipped" }],
    ["cancel", person, { outcome: "cancelled", cancelled: true, cancellationReason: "Why not" }],
  ])("lets %s by %j, once", (how, actor, result) => {
    const { card } = dismiss(ask(), how, actor);
    expect([card.status, card.result]).toEqual(["cancelled", { version: 1, reason: "Why not", ...result }]);
    expect(dismiss(card, how, actor)).toBeNull();
    expect(refusalOf(() => dismiss(card, how, colleague))).toMatch(/^409/);
  });

  it.each([
    ["withdraw", stranger],
    ["skip", agent],
    ["cancel", agent],
  ])("forbids %s by %j", (how, actor) => {
    expect(refusalOf(() => dismiss(ask(), how, actor))).toMatch(/^403/);
  });

  it.each([
    [person, {}, true, 1],
    [person, {}, false, 0],
    [person, { keepPending: true }, true, 0],
    [agent, {}, true, 0],
  ])("a comment by %j with %j, flag %s, supersedes %i", (actor, comment, supersedeOnUserComment, count) => {
    const cards = [ask({ payload: { ...example, supersedeOnUserComment } }), answeredCard(ask())];
    expect(supersedeByComment(cards, { id: "c", ...comment }, { actor, now, issue })).toHaveLength(count);
  });
});

describe("wakes", () => {
  const changes = {
    accept: (card) => answer(card, "accept"),
    reject: (card) => answer(card, "reject"),
    skip: (card) => dismiss(card, "skip", person),
    withdraw: (card) => dismiss(card, "withdraw", agent),
  };

  it.each([
    ["wake_assignee", "accept", [assignee, agent]],
    ["wake_assignee", "reject", [assignee, agent]],
    ["wake_assignee", "skip", [assignee, agent]],
    ["wake_assignee", "withdraw", [assignee]],
    ["wake_assignee_on_accept", "accept", [assignee, agent]],
    ["wake_assignee_on_accept", "reject", []],
    ["wake_assignee_on_accept", "skip", []],
    ["none", "accept", []],
  ])("under %s, %s wakes %j", (continuationPolicy, what, woken) => {
    const wakes = wakesFor(changes[what](ask({ continuationPolicy })), issue);
    expect(wakes).toEqual(woken.map(({ id }) => ({ agentId: id, reason: "interaction_resolved" })));
  });

  it("wakes an asker who is also the assignee once, and tells a partial answer apart", () => {
    const wakes = wakesFor(changes.accept(ask({ requiredApprovals: 2 })), { assigneeAgentId: agent.id });
    expect(wakes).toEqual([{ agentId: agent.id, reason: "interaction_updated" }]);
  });
});
