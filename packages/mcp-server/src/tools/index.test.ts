import { readFileSync } from "node:fs";
import { kinds } from "@askthread/shared";
import { expect, test } from "vitest";
import { TOOLS } from "./index.ts";

test("docs/mcp.md lists every tool and no other, with one row for those of the kinds", () => {
  const firstCells = readFileSync("docs/mcp.md", "utf8").match(/^\| `[^|]*/gm);
  const listed = [...firstCells.join().match(/\w+/g), ...kinds.map(({ name }) => name)];
  expect(listed.sort()).toEqual(TOOLS.map(({ listing }) => listing.name).sort());
});
