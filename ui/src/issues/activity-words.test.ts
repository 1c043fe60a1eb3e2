// @vitest-environment happy-dom
import { changeJobSchema } from "@askthread/shared";
import { expect, test } from "vitest";
import { describeActivity } from "./activity-words.ts";

test.each(changeJobSchema.shape.status.options)("the log has words for a build that is %s", (status) => {
  const entry = { action: `change_job.${status}`, details: {} };
  expect(describeActivity(entry, "Runner", String)).not.toContain("change job");
});

test("the log tells of an edit that came with another change", () => {
  const details = { changes: { title: { from: "A", to: "B" }, status: { from: "todo", to: "blocked" } } };
  expect(describeActivity({ action: "issue.updated", details }, "Owner", String)).toBe(
    "Owner edited the issue · Owner set the status to Blocked",
  );
});
