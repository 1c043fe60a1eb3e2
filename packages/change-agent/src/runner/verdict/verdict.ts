import {
  type AttemptFault,
  type AttemptReport,
  CHANGE_JOB_LIMITS,
  type ChangedFile,
} from "@askthread/shared";
import ignore from "ignore";
import { excerpt, redact } from "../excerpt.ts";
import { messageOf } from "../job-error.ts";
import type { Repository } from "../repository.ts";
import type { Workspace } from "../workspace.ts";
import { filesAlteringCommand } from "./test-command.ts";

export type Rules = { testCommand: string; protectedPaths: string[]; testPaths: string[]; secrets: string[] };
export type Verdict = Pick<AttemptReport, "faults" | "files" | "tests" | "testsPassWithoutChange" | "patch">;
type Change = { tree: string; patch: Buffer; files: ChangedFile[] };

/** A forge runs what is in these as soon as the branch is pushed: outside the sandbox, and with secrets. */
export const ALWAYS_PROTECTED = [
  "/.github",
  "/.gitea",
  "/.forgejo",
  "/.gitlab-ci.yml",
  "/.circleci",
  "/.gitmodules",
];

const USUAL_TEST_PATHS = [
  ...["test/", "tests/", "__tests__/", "spec/", "e2e/"],
  ...["*.test.*", "*.spec.*", "*_test.*", "*_spec.*", "test_*", "test.*", "tests.*"],
];

const SUBMODULE_MODE = "160000";
const ADDED_CODE = /^\+(?!\+\+ )[ \t]*(?!\/\/|\/?\*|#(?!\[))\S/m;
const { patchBytes, files: fileLimit } = CHANGE_JOB_LIMITS;

const fault = (code: AttemptFault["code"], detail: string): AttemptFault => ({
  code,
  detail: excerpt(detail, 2000),
});
const pathsOf = (files: { path: string }[]) => files.map((file) => file.path);

function refuseIfLarge(patch: Buffer) {
  if (patch.length > patchBytes) throw new Error(`The patch is over ${patchBytes / 1024} KiB.`);
}

/** Brings the coder's change into the runner's own Git, or says why that can't be done. */
export async function readChange(workspace: Workspace, rules: Rules): Promise<Change | AttemptFault> {
  const { ending, stdout, output } = await workspace.snapshot();
  // One that was cut off for its size gets that as its reason.
  if (ending === "passed" || stdout.length > patchBytes)
    return readPatch(workspace.repository, stdout, rules);
  return fault("unusable_change", redact(`Git could not read the change: ${output}`, rules.secrets));
}

async function readPatch(
  repository: Repository,
  given: Buffer,
  rules: Rules,
): Promise<Change | AttemptFault> {
  try {
    refuseIfLarge(given);
    const tree = await repository.treeWith(given);

    const entries = await repository.changedEntries(tree);
    if (entries.length > fileLimit) throw new Error(`The change touches over ${fileLimit} files.`);
    const nested = entries.find((entry) => entry.mode === SUBMODULE_MODE);
    if (nested) throw new Error(`${nested.path} is a Git repository of its own.`);
    const text = await repository.diff(tree, ["--patch", "--text", "--unified=0"]);
    if (rules.secrets.some((secret) => text.includes(secret)))
      throw new Error("The change holds a secret key.");

    // Made again here, where no attribute in the clone can hide a file's text from the reader.
    const patch = await repository.diff(tree, ["--binary"]);
    refuseIfLarge(patch);
    const tests = ignore().add([...USUAL_TEST_PATHS, ...rules.testPaths]);
    return {
      tree,
      patch,
      files: entries.map(({ path, change }) => ({ path, change, isTest: tests.ignores(path) })),
    };
  } catch (error) {
    return fault("unusable_change", redact(messageOf(error), rules.secrets));
  }
}

async function addsTest(repository: Repository, { tree, files }: Change): Promise<boolean> {
  const tests = pathsOf(files.filter((file) => file.isTest));
  if (tests.length === 0) return false;
  return ADDED_CODE.test((await repository.diff(tree, ["--patch", "--ignore-all-space"], tests)).toString());
}

async function brokenRules(repository: Repository, change: Change, rules: Rules): Promise<AttemptFault[]> {
  if (change.files.length === 0) return [fault("empty_change", "No file was changed.")];
  const faults: AttemptFault[] = [];

  // Apart, so that a project's "!" pattern can't lift the built-in ones.
  const guards = [ALWAYS_PROTECTED, rules.protectedPaths].map((patterns) => ignore().add(patterns));
  const guarded = pathsOf(change.files).filter((file) => guards.some((guard) => guard.ignores(file)));
  if (guarded.length > 0) faults.push(fault("protected_path", `These are protected: ${guarded.join(", ")}`));

  const altering = await filesAlteringCommand(repository, change.tree, change.files, rules.testCommand);
  if (altering.length > 0) {
    faults.push(fault("test_command_changed", `These change how the tests run: ${altering.join(", ")}`));
  }
  if (!(await addsTest(repository, change))) faults.push(fault("no_test_added", "No test was added."));
  return faults;
}

async function testsPassAlone(workspace: Workspace, change: Change, rules: Rules): Promise<boolean> {
  const tests = pathsOf(change.files.filter((file) => file.isTest));
  // Where a test's folder replaces a file, the tests can't be there without the rest.
  const tree = await workspace.repository.treeWithOnly(change.tree, tests).catch(() => undefined);
  return tree !== undefined && (await workspace.trial(tree, rules.testCommand)).ending === "passed";
}

/** Judges a patch, or else the coder's tree, by the project's rules and by the runner's own run of its tests. */
export async function judge(workspace: Workspace, rules: Rules, patch?: Buffer): Promise<Verdict> {
  const untested = { tests: null, testsPassWithoutChange: false };
  const change = await (patch ? readPatch(workspace.repository, patch, rules) : readChange(workspace, rules));
  if ("code" in change) return { ...untested, faults: [change], files: [], patch: "" };

  const shown = { files: change.files, patch: change.patch.toString("base64") };
  const faults = await brokenRules(workspace.repository, change, rules);
  if (faults.length > 0) return { ...shown, ...untested, faults };

  const tests = await workspace.trial(change.tree, rules.testCommand);
  if (tests.ending !== "passed") {
    return { ...shown, ...untested, tests, faults: [fault("tests_failed", "The tests did not pass.")] };
  }
  return { ...shown, tests, faults, testsPassWithoutChange: await testsPassAlone(workspace, change, rules) };
}
