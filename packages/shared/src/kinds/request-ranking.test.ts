import { expect, test } from "vitest";
import { detailsOf } from "../index.ts";
import { refusalOf, trialOf } from "../testing/trial.ts";
import { numberedOptions } from "./numbered.ts";
import { requestRanking } from "./request-ranking.ts";

const { ask, answer } = trialOf(requestRanking);
const rank = (rankedOptionIds) => answer({ action: "respond", rankedOptionIds });

test.each([
  [["search", "export"], "Give every option a place. Missing: Dark mode."],
  [["search", "export", "dark-mode", "chat"], "“chat” is not among the options."],
  [["search", "export", "search"], '"search" appears twice'],
  [undefined, "It is missing. Send a list."],
])("the order %j is refused", (ids, expected) => {
  expect(refusalOf(() => rank(ids))).toContain(expected);
});

test.each([
  [1, "Send at least 2."],
  [51, "Send at most 50."],
])("%i options are refused", (count, expected) => {
  expect(refusalOf(() => ask({ options: numberedOptions(count, "Idea") }))).toContain(expected);
});

test("the details give each place", () => {
  expect(detailsOf(rank(["dark-mode", "export", "search"]))).toEqual([
    { label: "#1", text: "Dark mode" },
    { label: "#2", text: "CSV export" },
    { label: "#3", text: "Search" },
  ]);
});
