import { expect, test } from "vitest";
import { numbered } from "./option-numbers.ts";

test.each([
  ["Red|Green|Blue", "1 2 3"],
  ["0|1|2|10", "0 1 2 10"],
  ["３|５|８", "3 5 8"],
  ["2 replicas|3 replicas|5 replicas", "2 3 5"],
  ["2 replicas|3 replicas|5 replicas|You choose", "2 3 5 6"],
  ["0 (never)|1|2|Skip", "0 1 2 3"],
  ["30日|90日", "30 90"],
  ["3|5|More", "3 5 6"],
  ["None|1|2", "3 1 2"],
  ["Home|404 page|Search", "1 2 3"],
  ["1 day|1 week|2 weeks", "1 2 3"],
  ["2.5 GB|3.5 GB", "1 2"],
  ["2026|2027", "1 2"],
])("%s are numbered %s", (labels, numbers) => {
  const options = numbered(labels.split("|").map((label) => ({ label })));
  expect(options.map(({ number }) => number).join(" ")).toBe(numbers);
});
