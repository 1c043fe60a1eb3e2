import { requestCheckboxConfirmation, requestConfirmation, requestForm } from "@askthread/shared";
import { cardStates, discussedCard, FIXTURE, fixtureId, pendingCard } from "@askthread/shared/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { viewOf } from "../../../tests/support/chat/views.ts";
import { readPress } from "./buttons.ts";
import { composeCard, textOf as wordsOf } from "./index.ts";

const roomy = {
  size: 4000,
  sizeOf: (paragraph) => wordsOf(paragraph).length,
  controls: { options: 10, inputs: 10, typedText: 100 },
};
const textOf = (message) => message.paragraphs.map(wordsOf).join("\n");

describe("the rule for controls", () => {
  const target = { type: "issue_document", key: "plan", revisionId: fixtureId(7) };
  const bound = pendingCard(requestConfirmation, { payload: { version: 1, prompt: "Go ahead?", target } });
  const withPlan = (body) => viewOf(bound, { document: { title: "Plan", revisionNumber: 3, body } });

  test("a card bound to a document has controls only beside that whole revision", () => {
    const shown = composeCard(withPlan("Drop the old table."), roomy);
    expect(textOf(shown)).toContain("About: Plan, revision 3\nDrop the old table.");
    expect(shown.buttons.map(({ label }) => label)).toEqual(["Accept", "Reject…"]);

    const cut = composeCard(withPlan("A step. ".repeat(600)), roomy);
    expect(cut.buttons).toEqual([]);
    expect(textOf(cut)).toMatch(/…\nThis card is too long to show here in full/);

    const missing = composeCard(viewOf(bound), roomy);
    expect(missing.buttons).toEqual([]);
    expect(textOf(missing)).toContain("a document that isn't shown here");
  });

  test("a list longer than the controls take is shown whole, and links", () => {
    const options = Array.from({ length: 11 }, (_, index) => ({ id: `${index}`, label: `Branch ${index}` }));
    const card = pendingCard(requestCheckboxConfirmation, {
      payload: { version: 1, prompt: "Which?", options },
    });
    const message = composeCard(viewOf(card), roomy);
    expect(textOf(message)).toContain("11. Branch 10\nThis card needs more than the controls here can take");
    expect(message).toMatchObject({ buttons: [], link: { label: "Answer on the board" } });
  });

  test("a form that says so is shown whole, and links", () => {
    const { describe: formOf } = requestConfirmation;
    const linkOnly = vi
      .spyOn(requestConfirmation, "describe")
      .mockImplementation((...args) => ({ ...formOf(...args), linkOnlyInChat: true }));
    onTestFinished(() => linkOnly.mockRestore());
    const message = composeCard(viewOf(pendingCard(requestConfirmation)), roomy);
    expect(textOf(message)).toContain(requestConfirmation.guide.example.prompt);
    expect(message).toMatchObject({ buttons: [], link: { label: "Answer on the board" } });
  });

  test.each([
    [100, ["Send…"]],
    [101, []],
  ])("text of at least %i characters has the buttons %j", (minLength, labels) => {
    const schema = { type: "object", properties: { essay: { type: "string", minLength } } };
    const card = pendingCard(requestForm, { payload: { version: 1, prompt: "Why?", schema } });
    expect(composeCard(viewOf(card), roomy).buttons.map(({ label }) => label)).toEqual(labels);
  });

  test("a button's data counts on its own message only, and only unchanged", () => {
    const view = viewOf(pendingCard(requestConfirmation));
    const [accept] = composeCard(view, roomy).buttons;
    expect(readPress(view, accept.data)).toMatchObject({ action: { action: "accept" }, values: {} });
    expect(() => readPress({ ...view, buttonKey: "another" }, accept.data)).toThrow("doesn't belong");
    for (const data of ["", "0", `${accept.data.slice(0, -1)}1`, `é${accept.data.slice(1)}`]) {
      expect(() => readPress(view, data)).toThrow("doesn't belong");
    }
  });
});

test("comments that are left out are said to be, and never cost a card its controls", () => {
  const card = pendingCard(requestConfirmation);
  const after = (warning) =>
    composeCard(viewOf(discussedCard(card, [FIXTURE.agent, warning], [FIXTURE.agent, "Ready."])), roomy);
  const cut = after("This drops users too. ".repeat(200));
  expect(textOf(cut)).toMatch(/Ready\.\nShortened to fit/);
  expect(cut.buttons.map(({ label }) => label)).toEqual(["Deploy", "Reject…"]);

  // Around the size at which a card stops fitting.
  const counts = Array.from({ length: 300 }, (_, more) => {
    const payload = { version: 1, prompt: "x".repeat(3700 + more) };
    const long = pendingCard(requestConfirmation, { payload });
    const asked = discussedCard(long, [FIXTURE.agent, "Why. ".repeat(100)]);
    return [long, asked].map((each) => composeCard(viewOf(each), roomy).buttons.length).join();
  });
  expect([...new Set(counts)]).toEqual(["2,2", "0,0"]);
});

test("a settled card that doesn't fit keeps its outcome, and says that it is cut", () => {
  const message = composeCard(viewOf(cardStates(requestConfirmation).largestResolved), roomy);
  expect(textOf(message)).toMatch(
    /Accepted\nWhat was asked\nShip this\?.*…\nShortened to fit. The whole card/s,
  );
});

test("a document that isn't shown is named without its revision's id", () => {
  const target = { type: "issue_document", key: "plan", revisionId: fixtureId(7) };
  const card = pendingCard(requestConfirmation, { payload: { version: 1, prompt: "Go ahead?", target } });
  expect(textOf(composeCard(viewOf(card), roomy))).toContain("About: plan\n");
});

test("however long a card is, only a few messages' worth of it is measured", () => {
  const target = { type: "issue_document", key: "plan", revisionId: fixtureId(7) };
  const bound = pendingCard(requestConfirmation, { payload: { version: 1, prompt: "Go ahead?", target } });
  const card = discussedCard(bound, ...Array(50).fill([FIXTURE.agent, "{\u200B".repeat(2000)]));
  const document = { title: "Plan", revisionNumber: 1, body: "{\u200B".repeat(100_000) };
  let measured = 0;
  function sizeOf(paragraph) {
    measured += wordsOf(paragraph).length;
    return 50 * wordsOf(paragraph).length;
  }
  for (const occasion of ["asked", "reply"])
    composeCard(viewOf(card, { document, occasion }), { size: 26_000, sizeOf });
  expect(measured).toBeLessThan(25 * 26_000);
});
