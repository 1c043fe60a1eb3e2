// @vitest-environment happy-dom
import { AskthreadError } from "@askthread/client";
import { formOf, kinds } from "@askthread/shared";
import {
  answeredCard,
  endedCard,
  FIXTURE,
  fixtureId,
  pendingCard,
  sampleValues,
  workedExampleOf,
} from "@askthread/shared/testing";
import { describe, expect, it } from "vitest";
import { faultsBeforeSending, faultsInRefusal } from "./answer-faults.ts";
import { bodyOf, isStoredOn, leftAfter, restOf, toSend } from "./sent-answer.ts";
import { NOTE, SKIP, SKIP_REASON } from "./shell-fields.ts";

const me = FIXTURE.person.id;
const colleague = { type: "user", id: fixtureId(9) };
const named = (name) => kinds.find((kind) => kind.name === name);
const formFor = (card) => ({ ...formOf(card), fields: [...formOf(card).fields, NOTE, SKIP_REASON] });
const sending = (card, draft, action = formOf(card).actions[0]) => toSend(formFor(card), draft, action);
const stored = (card, sent, by?) => answeredCard(card, { ...bodyOf(card, sent), action: sent.action }, by);

describe.each(kinds.map((kind) => [kind.name, kind]))("an answer to %s", (_name, kind) => {
  const example = pendingCard(kind);
  const largest = pendingCard(kind, { payload: kind.guide.largest() });
  const { actions } = formOf(example);
  const { entries } = workedExampleOf(kind);
  const cases = [
    ...actions.map((action) => [action.action, example, { reason: "  Not\nyet ", ...entries }, action]),
    ["the largest", largest, sampleValues(largest), actions[0]],
  ].filter(([, , , action]) => !action.boardOnly);

  it.each(cases)("by %s is known for mine once stored, and nothing else is", (_case, card, draft, action) => {
    const sent = sending(card, { ...draft, ":note": " Thanks " }, action);
    expect(isStoredOn(stored(card, sent), sent, me)).toBe(true);
    expect(leftAfter(formOf(stored(card, sent)), { ...draft, ":note": " Thanks " }, sent)).toEqual({});

    const otherNote = sending(card, { ...draft, ":note": "Thanks again" }, action);
    const others = [card, stored(card, sent, colleague), stored(card, otherNote)];
    others.push(endedCard(card, { outcome: "skipped", reason: "Thanks" }));
    expect(others.map((each) => isStoredOn(each, sent, me))).toEqual([false, false, false, false]);
  });
});

describe("my own different answer isn't taken for this one:", () => {
  it.each([
    ["ask_user_questions", { choice0: "eu-west", text1: "a" }, { choice0: "eu-west", text1: "b" }],
    ["ask_user_questions", { choice0: "eu-west" }, { choice0: "eu-west", text1: "b" }],
    ["suggest_tasks", { selectedClientKeys: ["export"] }, {}],
    ["request_draft_review", { finalText: "Mine" }, {}],
    [
      "request_item_verdicts",
      { verdicts: [{ id: "r-1041", choice: "reject", reason: "Torn" }] },
      { verdicts: [{ id: "r-1041", choice: "reject", reason: "Late" }] },
    ],
  ])("%s with %j", (name, draft, earlier) => {
    const card = pendingCard(named(name));
    expect(isStoredOn(stored(card, sending(card, earlier)), sending(card, draft), me)).toBe(false);
  });

  it("a rejection after an acceptance", () => {
    const card = pendingCard(named("request_confirmation"));
    const [accept, reject] = formOf(card).actions.map((action) => sending(card, {}, action));
    expect(isStoredOn(stored(card, accept), reject, me)).toBe(false);
  });
});

it("a first approval is mine while the card waits, and after a colleague has settled it either way", () => {
  const card = pendingCard(named("request_draft_review"), { requiredApprovals: 2 });
  const sent = sending(card, { finalText: "Mine", ":note": "Checked" });
  const approved = stored(card, sent);
  const accepted = stored(approved, sending(approved, { ":note": "Me too" }), colleague);
  const rejected = answeredCard(approved, { action: "reject", reason: "No" }, colleague);
  expect([approved, accepted, rejected].map((each) => isStoredOn(each, sent, me))).toEqual([
    true,
    true,
    true,
  ]);
  expect(isStoredOn(approved, sending(card, { finalText: "Other", ":note": "Checked" }), me)).toBe(false);
  expect(isStoredOn(stored(card, sent, colleague), sent, me)).toBe(false);
});

it("some verdicts are mine after the card has been finished or withdrawn, and later entries are left", () => {
  const card = pendingCard(named("request_item_verdicts"));
  const verdict = { id: "r-1041", choice: "reject", reason: "Torn " };
  const later = { id: "r-1057", choice: "approve" };
  const sent = sending(card, { verdicts: [verdict], ":note": "One" });
  const partial = stored(card, sent);
  const finished = stored(partial, sending(partial, { verdicts: [later], ":note": "Two" }), colleague);
  const withdrawn = endedCard(partial, { outcome: "withdrawn", reason: null });
  expect([partial, finished, withdrawn].map((each) => isStoredOn(each, sent, me))).toEqual([
    true,
    true,
    true,
  ]);
  expect(leftAfter(formOf(partial), { verdicts: [verdict, later], ":note": "One more" }, sent)).toEqual({
    verdicts: [later],
    ":note": "more",
  });
});

it("what is left to send after a stored try has neither its note nor its items", () => {
  const card = pendingCard(named("request_item_verdicts"));
  const [verdict, later] = ["r-1041", "r-1057"].map((id) => ({ id, choice: "reject", reason: "Torn" }));
  const edited = { ...verdict, reason: "Late" };
  const earlier = sending(card, { verdicts: [verdict], ":note": "One" });
  const rest = (verdicts) =>
    restOf(stored(card, earlier), sending(card, { verdicts, ":note": "One" }), earlier);
  expect(rest([edited, later])).toEqual({ action: "verdicts", entries: { verdicts: [later] } });
  expect(rest([edited])).toBeUndefined();

  const shared = pendingCard(named("request_confirmation"), { requiredApprovals: 2 });
  const approval = sending(shared, { ":note": "One" });
  const rejection = sending(shared, { ":note": "One", reason: "No" }, formOf(shared).actions[1]);
  expect(restOf(stored(shared, approval), rejection, approval).entries).toEqual({ reason: "No" });
});

it("a skip is mine with its reason and note, even where the card masks a secret in them", () => {
  const card = pendingCard(named("request_confirmation"));
  const sent = sending(card, { ":skip": "Use abc123 instead", ":note": "Sorry" }, SKIP);
  const isMine = (reason) => isStoredOn(endedCard(card, { outcome: "skipped", reason }), sent, me);
  expect(isMine("Use abc123 instead\n\nSorry")).toBe(true);
  expect(isMine("Use ‹masked token› instead\n\nSorry")).toBe(true);
  expect(isMine("Use ‹masked token› now\n\nSorry")).toBe(false);
  expect(isMine(null)).toBe(false);
});

describe("a fault", () => {
  const verdicts = [
    { id: "r-1057", choice: "reject", reason: "Same" },
    { id: "r-1041", choice: "reject", reason: "Same" },
  ];

  it.each([
    ["request_item_verdicts", { verdicts }, ["verdicts", 1, "reason"], { field: "verdicts", item: "r-1041" }],
    ["request_item_verdicts", { verdicts }, ["verdicts"], { field: "verdicts" }],
    ["request_item_verdicts", { verdicts, ":note": "Same" }, ["note"], { field: ":note" }],
    ["ask_user_questions", { text0: "a", text1: "a" }, ["answers", 1, "otherText"], { field: "text1" }],
    ["ask_user_questions", { text1: "a" }, ["answers", 0, "otherText"], { field: "text1" }],
    ["ask_user_questions", { choice0: "eu-west" }, ["answers", 0, "optionIds", 0], { field: "choice0" }],
    ["request_draft_review", {}, ["finalText"], { field: "finalText" }],
    ["request_confirmation", {}, ["other"], undefined],
  ])("of the server's in %s with %j at %j has its place", (name, draft, path, place) => {
    const card = pendingCard(named(name));
    const sent = sending(card, draft);
    const issues = [
      { path, code: "too_big", values: { origin: "string", maximum: 3, actual: 4 }, message: "" },
    ];
    const error = Object.create(AskthreadError.prototype, { issues: { value: issues } });
    const refusal = faultsInRefusal(card, formFor(card), sent, error);
    const fault = { code: "breaks_rule", values: { text: "This has 4 characters. Shorten it to 3." } };
    expect(refusal.stillIn(sent.entries)).toEqual(place ? [{ ...place, fault }] : []);
    expect(refusal.isWhole).toBe(Boolean(place));
    expect(refusal.stillIn({})).toEqual([]);
  });

  it("of a skip whose reason and note are too long together is caught before sending", () => {
    const form = formFor(pendingCard(named("request_confirmation")));
    expect(faultsBeforeSending(form, SKIP, { ":skip": "a".repeat(3000), ":note": "b".repeat(1000) })).toEqual(
      [
        {
          field: ":skip",
          fault: { code: "too_big", values: { origin: "string", maximum: 4000, actual: 4002 } },
        },
      ],
    );
  });
});
