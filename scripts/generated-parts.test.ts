import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ISSUE_THREAD_INTERACTION_KINDS } from "../packages/shared/src/index.ts";
import { PAGES, withGeneratedParts } from "./generated-parts.ts";

describe.each(PAGES)("%s", (file) => {
  const page = readFileSync(file, "utf8");
  const current = withGeneratedParts(page);

  test.each(ISSUE_THREAD_INTERACTION_KINDS)("describes %s as it is defined", (name) => {
    expect(page, "Run `npm run generate`").toContain(name);
    expect(page, "Run `npm run generate`").toBe(current);
  });
});
