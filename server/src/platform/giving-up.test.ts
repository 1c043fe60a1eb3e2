import { expect, test } from "vitest";
import { isTimeToGiveUp } from "./giving-up.ts";

test.each([
  ["webhook", "2027-01-02T00:00:00Z"],
  ["chat", "2027-01-02T00:00:00Z"],
  ["plugin", "2027-01-08T00:00:00Z"],
])("a %s delivery from New Year's Day is given up from %s, and never before its tenth try", (to, due) => {
  const givesUp = (attempts, now) =>
    isTimeToGiveUp(to, { attempts, createdAt: new Date("2027-01-01Z") }, now);

  expect(givesUp(10, due)).toBe(true);
  expect(givesUp(5000, new Date(Date.parse(due) - 1).toISOString())).toBe(false);
  expect(givesUp(9, "2028-01-01T00:00:00Z")).toBe(false);
});
