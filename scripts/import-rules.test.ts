import { expect, test } from "vitest";
import { findImportFaults } from "./import-rules.ts";

const faultsOf = (graph) =>
  findImportFaults(
    new Map(Object.entries(graph).map(([file, imports]) => [file, { files: [], packages: [], ...imports }])),
  );

test("imports that point down pass", () => {
  const graph = {
    "server/src/cards/ask.ts": {
      files: ["server/src/wakes/store.ts"],
      packages: ["@askthread/shared", "pg"],
    },
    "packages/shared/src/limits.ts": { packages: ["zod"] },
  };
  expect(faultsOf(graph)).toEqual([]);
});

test.each([
  ["server/src/wakes/a.ts", { files: ["server/src/threads/b.ts"] }, "own layer and lower"],
  ["server/src/billing/a.ts", { files: ["server/src/platform/b.ts"] }, 'give "billing" a layer'],
  ["ui/src/a.ts", { packages: ["@askthread/server/testing"] }, "ui may not import server"],
  ["ui/src/a.ts", { files: ["server/src/index.ts"] }, "by its name"],
  ["packages/shared/src/a.ts", { packages: ["node:fs"] }, "only zod"],
])("%s may not import %j", (file, imports, fault) => {
  expect(faultsOf({ [file]: imports })).toEqual([expect.stringContaining(fault)]);
});

test("a cycle is named in full", () => {
  const graph = { "cli/src/a.ts": { files: ["cli/src/b.ts"] }, "cli/src/b.ts": { files: ["cli/src/a.ts"] } };
  expect(faultsOf(graph)).toEqual(["Import cycle: cli/src/a.ts -> cli/src/b.ts -> cli/src/a.ts"]);
});
