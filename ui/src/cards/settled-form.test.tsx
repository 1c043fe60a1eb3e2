// @vitest-environment happy-dom
import { kindNamed, kinds } from "@askthread/shared";
import { answeredCard, cardStates, endedCard, pendingCard } from "@askthread/shared/testing";
import { describe, expect, it } from "vitest";
import { renderCard } from "../../testing/render-card.tsx";

const shown = () => document.body.textContent;
const chosen = () =>
  [...document.querySelectorAll("[aria-label=Chosen]")].map((mark) => mark.closest("li").textContent);

const WORDS_ASKED = /^(prompt|title|label|description|helpText|draft|(min|max|accept|reject)Label)$/;

/** Read from the payload itself, not from the form that is made of it. */
function wordsAsked(payload) {
  const words = [];
  JSON.stringify(payload, (key, value) => {
    if (WORDS_ASKED.test(key) && typeof value === "string") words.push(value);
    return value;
  });
  return words;
}

describe.each(kinds.map((kind) => [kind.name, kind]))("a settled %s", (_name, kind) => {
  const { resolved, rejected, stale, superseded, expired, withdrawn } = cardStates(kind);
  const skipped = endedCard(pendingCard(kind), { outcome: "skipped", reason: null });
  const states = Object.entries({ resolved, rejected, stale, superseded, expired, withdrawn, skipped });

  it.each(states.filter(([, card]) => card))("keeps all that it asked when %s", async (state, card) => {
    renderCard(card);
    await expect.poll(() => document.querySelector("[aria-label=Loading]")).toBeNull();
    expect(wordsAsked(kind.guide.example).filter((words) => !shown().includes(words))).toEqual([]);
    if (state !== "resolved") expect(chosen()).toHaveLength(state === "rejected" ? 1 : 0);
  });
});

it.each([
  ["request_confirmation", ["Deploy"]],
  ["request_checkbox_confirmation", ["old-uiMerged 8 months ago", "fix-loginMerged last week", "Confirm"]],
  ["ask_user_questions", ["Europe (Ireland)"], "What should it be called?orders"],
  ["request_rating", ["5", "3"], "Remark on AccuracyThe port in step 2 is wrong"],
  ["request_item_verdicts", ["Approve", "Reject"], "Refund the shipping only"],
  ["suggest_tasks", ["Add CSV export to reportsHigh priority", "Stream rows from the API", "Create tasks"]],
  ["request_draft_review", ["Accept"], "Final textHello,\n\nYour tent ships on Monday."],
])("an answered %s marks %j", async (name, marked, typed = "") => {
  renderCard(cardStates(kindNamed(name)).resolved);
  await expect.poll(chosen).toEqual(marked);
  expect(shown()).toContain(typed);
});

it("a review that was cut short keeps its previews, its links and the verdicts that were saved", async () => {
  const items = [
    { id: "a", label: "Same", previewMarkdown: "A **preview**", href: "https://example.com/a" },
    { id: "b", label: "Same" },
  ];
  const asked = pendingCard(kindNamed("request_item_verdicts"), {
    payload: { version: 1, prompt: "?", items },
  });
  const begun = answeredCard(asked, { action: "verdicts", verdicts: [{ id: "b", verdict: "approve" }] });
  renderCard(endedCard(begun, { outcome: "deadline" }));
  await expect.poll(shown).toMatch(/SameUndecidedA preview.*SameApproveReject/);
  expect(document.querySelector("li a").href).toBe("https://example.com/a");
  expect(chosen()).toEqual(["Approve"]);
});
