import { expect, test } from "vitest";
import { TOOLS, UNPROMPTED_TOOLS } from "./tools/index.ts";

test("only the tools that decide or reach outside need leave, by their hints and by the allow list", () => {
  const listings = TOOLS.map((tool) => tool.listing);
  const byHints = listings.filter(
    ({ annotations: hints }) => (hints?.destructiveHint ?? true) || (hints?.openWorldHint ?? true),
  );
  const byList = listings.filter(({ name }) => !UNPROMPTED_TOOLS.includes(name));

  expect(byHints.map(({ name }) => name)).toEqual(["answer_card", "call_service"]);
  expect(byList).toEqual(byHints);
  expect(byHints.filter(({ annotations }) => annotations?.readOnlyHint)).toEqual([]);
});
