import { describe, expect, it } from "vitest";
import { answerFrom, requestDraftReview, summaryOf } from "../index.ts";
import { refusalOf, trialOf } from "../testing/trial.ts";

const { ask, answer } = trialOf(requestDraftReview);
const draft = "  rm -r build\r\nmake\r\n";

describe("request_draft_review", () => {
  it.each([
    [" \n", "400 payload.draft: It is empty"],
    ["x".repeat(20_001), "It has 20001 characters. Send at most 20000."],
  ])("refuses draft %#", (text, message) => {
    expect(refusalOf(() => ask({ draft: text }))).toContain(message);
  });

  it.each([
    [undefined, draft, false],
    [draft, draft, false],
    ["\n  rm -r build\nmake", draft, false],
    ["rm -r build\nmake", "rm -r build\nmake", true],
    ["\trm -r build\nmake\n", "\trm -r build\nmake\n", true],
    ["  rm -r  build\nmake\n", "  rm -r  build\nmake\n", true],
    ["make clean\\n", "make clean\\n", true],
  ])("accepts %j as %j, edited: %s", (sent, finalText, edited) => {
    const card = answer({ action: "accept", finalText: sent }, { draft });
    expect(card.result).toEqual({ version: 1, outcome: "accepted", finalText, edited });
    expect(summaryOf(card)).toBe(edited ? "Accepted with edits" : "Accepted as written");
  });

  it("never takes an emptied box for the draft as written", () => {
    const body = answerFrom(ask(), "accept", { finalText: " " });
    expect(refusalOf(() => answer({ ...body, action: "accept" }))).toContain("400 finalText: It is empty");
  });

  it("hands the agent no text with a rejection", () => {
    const body = answerFrom(ask(), "reject", { finalText: "Half an edit", reason: "Call instead" });
    expect(answer({ ...body, action: "reject" }).result).toEqual({
      version: 1,
      outcome: "rejected",
      reason: "Call instead",
    });
  });
});
