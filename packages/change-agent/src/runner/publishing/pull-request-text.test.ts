import { githubToken } from "@askthread/secrets/testing";
import { expect, test } from "vitest";
import { describeRequirements } from "../coders/task.ts";
import { bodyOf, titleOf } from "./pull-request-text.ts";

test("no part of a secret reaches a pull request or the coder, though the text is cut and escaped", () => {
  const token = githubToken();
  const text = `${"Call the API. ".repeat(5)}${token}`;
  const requirements = {
    summary: text,
    expectedState: text,
    acceptanceCriteria: [text],
    testPlan: [text],
    decisions: [{ prompt: "Which key?", answer: text }],
  };
  const assignment = {
    identifier: "ACME-1",
    confirmedBy: "Owner",
    locale: "en",
    answers: [],
    job: { requirements },
  };
  const body = bodyOf(
    assignment,
    {
      files: [],
      tests: { output: `${"ok\n".repeat(119)}${token}${"\nok".repeat(500)}` },
    },
    `TOKEN=${token} npm test`,
  );
  for (const sent of [titleOf(assignment), body, describeRequirements(assignment)]) {
    expect(sent).toContain("‹masked GitHub token›");
    expect(sent).not.toContain(token.slice(4, 12));
  }
});
