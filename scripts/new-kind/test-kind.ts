// npm run test:kind -- request_thing
import { readFileSync } from "node:fs";
import path from "node:path";
import { createVitest, startVitest } from "vitest/node";
import { ISSUE_THREAD_INTERACTION_KINDS, kindNamed } from "../../packages/shared/src/index.ts";
import { fileNameOf } from "./names.ts";

/** A table over the registry, or a title with the kind's name in it. */
const TESTS_EACH_KIND = /\.each\([^)]*\b(kinds|ISSUE_THREAD_INTERACTION_KINDS)\b|`\$\{kind\.name\} /;

const [name = ""] = process.argv.slice(2);
if (!kindNamed(name)) {
  console.error(
    `Name a kind: npm run test:kind -- NAME. There are: ${ISSUE_THREAD_INTERACTION_KINDS.join(", ")}.`,
  );
  process.exit(2);
}

const finder = await createVitest("test", { watch: false });
const testFiles = (await finder.globTestSpecifications()).map((specification) => specification.moduleId);
await finder.close();

// Loading a test file costs more than running one kind's share of it, so the others are not even loaded.
const relevant = testFiles.filter(
  (file) =>
    path.basename(file).startsWith(`${fileNameOf(name)}.`) ||
    TESTS_EACH_KIND.test(readFileSync(file, "utf8")),
);
await startVitest("test", relevant, {
  watch: false,
  testNamePattern: `\\b${name}\\b`,
  hideSkippedTests: true,
});
