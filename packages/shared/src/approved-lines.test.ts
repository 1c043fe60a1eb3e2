import { expect, test } from "vitest";
import { approvedLines, withPlainLabels } from "./approved-lines.ts";
import { answerLines } from "./form/read-form.ts";
import { requestItemVerdicts, requestRating, suggestTasks } from "./kinds/all.ts";
import { formOf } from "./present.ts";
import { answeredCard, pendingCard } from "./testing/index.ts";

test("only what the action sends is listed", () => {
  const form = formOf(pendingCard(suggestTasks));
  const values = { selectedClientKeys: ["export"], reason: "Too soon" };
  expect(answerLines(form, "reject", values)).toEqual([{ label: "Reason", text: "Too soon" }]);
  expect(answerLines(form, "accept", values)).toEqual([
    { label: "Chosen", text: "Add CSV export to reports" },
    { label: "Left out", text: "Stream rows from the API; Add the Download button" },
  ]);
});

test("a question without a choice says so, and blank text is left out", () => {
  const form = formOf(pendingCard(requestRating));
  expect(answerLines(form, "respond", { score0: "4", remark0: " " })).toEqual([
    { label: "Clarity", text: "4" },
    { label: "Accuracy", text: "Nothing" },
  ]);
});

test("each item comes with its choice and reason", () => {
  const verdicts = [{ id: "r-1057", choice: "reject", reason: "Shipping only" }];
  expect(answerLines(formOf(pendingCard(requestItemVerdicts)), "verdicts", { verdicts })).toEqual([
    { label: "Order 1057: late kayak", text: "Reject: Shipping only" },
  ]);
});

test("a first approval is told against the card as it was asked", () => {
  const card = pendingCard(suggestTasks, { requiredApprovals: 2 });
  expect(approvedLines(card)).toEqual([]);
  const approved = answeredCard(card, { action: "accept", selectedClientKeys: ["export", "api"] });
  expect(approvedLines(approved)).toEqual([
    { label: "Chosen", text: "Add CSV export to reports; Stream rows from the API" },
    { label: "Left out", text: "Add the Download button" },
  ]);
});

test("without styles, a field's label loses its stars and an item's keeps them", () => {
  const form = { fields: [{ label: "**Which** one?" }] };
  expect(withPlainLabels(form, [{ label: "**Which** one?" }, { label: "echo **hi**" }])).toEqual([
    { label: "Which one?" },
    { label: "echo **hi**" },
  ]);
});
