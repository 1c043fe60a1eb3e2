import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

/** A file, its text, and the rule that it breaks. */
const FILES = [
  ["server/src/platform/clock.ts", 'import "pg"; import "@askthread/shared/text";'],
  ["server/src/cards/ask.ts", 'import "../platform/clock.ts";'],
  ["server/src/people/members.ts", ""],
  ["server/src/wakes/up.test.ts", 'import "../cards/ask.ts";'],
  ["server/src/wakes/up.ts", 'import type { Ask } from "../cards/ask.ts";', "folder-order"],
  ["server/src/plugins/beside.ts", 'export * from "../people/members.ts";', "folder-order"],
  ["server/src/billing/new.ts", 'import "../platform/clock.ts";', "folder-unlisted"],
  ["ui/src/app/page.tsx", "export default <p>It's here</p>;"],
  ["ui/src/settings/lazy.tsx", 'export default <A b={import("../app/page.tsx")} />;', "folder-order"],
  ["ui/src/billing/new.ts", 'import "react";', "folder-unlisted"],
  ["ui/src/by-name.ts", 'import "@askthread/server/testing";', "package-table"],
  ["ui/src/by-path.ts", 'import "../../server/src/cards/ask.ts";', "package-by-name"],
  ["packages/client/src/installed.ts", 'import "@askthread/secrets";', "package-table"],
  ["packages/client/node_modules/@askthread/secrets/index.js", ""],
  ["packages/shared/src/limits.ts", 'import "zod";'],
  ["packages/shared/src/node.ts", 'import "node:fs";', "pure-package"],
  ["packages/task-history/src/library.ts", 'import "pg";', "pure-package"],
  ["cli/src/a.ts", 'import "./b.ts";', "cycle"],
  ["cli/src/b.ts", 'import type { A } from "./a.ts";'],
];

test("each import rule refuses what breaks it, and nothing else", async () => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "askthread-imports-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  for (const [file, text] of FILES) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), text);
  }
  const rules = path.join(import.meta.dirname, "import-rules.mjs");
  const depcruise = execa({
    cwd,
    preferLocal: true,
    localDir: import.meta.dirname,
    reject: false,
    env: { NO_COLOR: "1" },
  });
  const { stdout, exitCode } = await depcruise`depcruise -c ${rules} cli server ui packages`;

  const faults = [...stdout.matchAll(/error ([\w-]+): (\S+)/g)].map(([, rule, file]) => `${file} ${rule}`);
  const expected = FILES.flatMap(([file, , rule]) => (rule ? `${file} ${rule}` : []));
  expect(faults.sort()).toEqual(expected.sort());
  expect(exitCode).toBe(expected.length);
});
