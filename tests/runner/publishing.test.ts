import { randomUUID } from "node:crypto";
import path from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { destinationOf } from "../../packages/change-agent/src/runner/publishing/forge.ts";
import { publish } from "../../packages/change-agent/src/runner/publishing/publish.ts";
import { bodyOf, titleOf } from "../../packages/change-agent/src/runner/publishing/pull-request-text.ts";
import { Repository } from "../../packages/change-agent/src/runner/repository.ts";
import { git } from "../../scripts/eval-changes/scenarios.ts";
import { programs } from "../support/programs.ts";
import { jsonReply, OPENING_PULL } from "./support/forge.ts";
import { startGitea } from "./support/gitea.ts";
import { startGitHub } from "./support/github.ts";
import { makeRepository, scratchFolders } from "./support/scratch.ts";

const scratch = scratchFolders();

const PATCH =
  "diff --git a/NEWS b/NEWS\nnew file mode 100644\n--- /dev/null\n+++ b/NEWS\n@@ -0,0 +1 @@\n+Priorities\n";

const newAssignment = (requirements = {}) => ({
  identifier: "ACME-1",
  url: "https://askthread.example.com/requests/1",
  locale: "en",
  confirmedBy: "Release manager",
  answers: [],
  job: {
    id: randomUUID(),
    version: 3,
    createdAt: new Date().toISOString(),
    requirements: {
      summary: "Add priorities",
      expectedState: "Todos have a priority.",
      acceptanceCriteria: ["Old todos are medium"],
      testPlan: ["List an old todo"],
      decisions: [],
      confirmedAt: "2030-01-31T18:00:00.000Z",
      ...requirements,
    },
  },
});

describe.each(
  [
    { name: "a stand-in for GitHub", start: startGitHub, found: true },
    { name: "Gitea", start: startGitea, found: programs.gitea.found },
  ].filter((forge) => forge.found),
)("publishing to $name", ({ start }) => {
  let forge;
  beforeAll(async () => {
    forge = await start(scratch);
  });
  afterEach(() => {
    forge.front.intercept = undefined;
  });
  afterAll(() => forge?.stop());

  /** One runner's go at it, from a clone of its own. */
  async function publishTo(
    { project },
    assignment,
    { mayPublish = async () => true, commit = undefined, patch = PATCH } = {},
  ) {
    const destination = destinationOf(
      project,
      { [project.forge]: { url: forge.front.url, token: forge.token } },
      {},
    );
    const repository = await Repository.create(path.join(scratch(), "repository"));
    const base = await repository.fetch(destination.remote, { branch: "main", commit });
    const files = [{ path: "test/old.test.js", change: "removed", isTest: true }];
    const attempt = { patch: btoa(patch), baseBranch: base.branch, files, tests: { output: "# pass 6" } };
    return publish({
      assignment,
      attempt,
      testCommand: "npm test",
      repository,
      destination,
      mayPublish,
      log: () => {},
    });
  }

  test("two runners at once, and a third later, give one branch and one draft with the facts", async () => {
    const [repository, assignment] = [await forge.addRepository(), newAssignment()];
    const endings = await Promise.all([publishTo(repository, assignment), publishTo(repository, assignment)]);
    endings.push(await publishTo(repository, assignment));

    const [pull, ...others] = await repository.pulls();
    expect([others, pull.draft, pull.base.ref]).toEqual([[], true, "main"]);
    expect(await repository.newBranches()).toEqual([pull.head.ref]);
    const publication = { branch: pull.head.ref, pullRequestUrl: pull.html_url };
    expect(endings).toEqual(Array(3).fill({ outcome: "published", publication }));
    for (const fact of [
      "Release manager",
      "Old todos are medium",
      "test/old.test.js (removed)",
      "$ npm test",
      "# pass 6",
    ]) {
      expect(pull.body).toContain(fact);
    }
  });

  test("a lost reply opens no second one, even with the base moved on and the longest requirements", async () => {
    const repository = await forge.addRepository();
    const commit = await git(repository.folder, "rev-parse", "HEAD");
    await git(repository.folder, "commit", "--allow-empty", "--message=Move on");
    await git(repository.folder, "push", repository.address, "main");
    forge.front.intercept = async (line, next) => {
      const reply = await next();
      return OPENING_PULL.test(line) ? { status: 502 } : reply;
    };
    const list = Array(100).fill("@".repeat(2000));
    const long = {
      summary: "🙂@".repeat(600),
      expectedState: "*".repeat(20_000),
      acceptanceCriteria: list,
      testPlan: list,
    };
    expect((await publishTo(repository, newAssignment(long), { commit })).outcome).toBe("published");
    expect(await repository.pulls()).toHaveLength(1);
  });

  test("a branch and a pull request under the job's name that hold another change are neither adopted nor deleted", async () => {
    const [repository, assignment] = [await forge.addRepository(), newAssignment()];
    const { publication } = await publishTo(repository, assignment, {
      patch: PATCH.replace("Priorities", "Other"),
    });
    await expect(publishTo(repository, assignment)).rejects.toMatchObject({
      code: "publish_failed",
      message: expect.stringContaining("is not the change that was judged"),
    });
    expect(await publishTo(repository, assignment, { mayPublish: async () => false })).toEqual({
      outcome: "stopped",
    });
    expect([await repository.newBranches(), (await repository.pulls()).length]).toEqual([
      [publication.branch],
      1,
    ]);
  });

  test("a refused pull request takes its branch back", async () => {
    const repository = await forge.addRepository();
    forge.front.intercept = async (line, next) =>
      OPENING_PULL.test(line) ? jsonReply(403, { message: "Resource not accessible" }) : next();
    await expect(publishTo(repository, newAssignment())).rejects.toMatchObject({
      code: "publish_failed",
      message: expect.stringContaining("Resource not accessible"),
    });
    expect(await repository.newBranches()).toEqual([]);
  });

  test("a stop between the branch and the pull request leaves neither", async () => {
    const repository = await forge.addRepository();
    const mayPublish = async () => (await repository.newBranches()).length === 0;
    expect(await publishTo(repository, newAssignment(), { mayPublish })).toEqual({ outcome: "stopped" });
    expect([await repository.newBranches(), await repository.pulls()]).toEqual([[], []]);
  });
});

test("with no forge, a stop during the push takes the branch back", async () => {
  const url = await makeRepository(scratch(), { greeting: "hello\n" });
  const destination = { remote: { url, env: {} } };
  const repository = await Repository.create(path.join(scratch(), "repository"));
  await repository.fetch(destination.remote, { branch: "main" });
  const branches = () => git(url, "branch", "--list", "askthread/*");
  const mayPublish = async () => (await branches()) === "";
  const order = { assignment: newAssignment(), attempt: { patch: btoa(PATCH) }, repository, destination };

  expect(await publish({ ...order, mayPublish, log: () => {} })).toEqual({ outcome: "stopped" });
  expect(await branches()).toBe("");
});

describe("a forge's token", () => {
  const accounts = { gitea: { url: "https://example.com/git", token: "the-token" } };
  const remoteOf = (repository) => destinationOf({ forge: "gitea", repository }, accounts, {}).remote.url;

  test.each([
    "https://example.com/git/acme/todo",
    "https://EXAMPLE.com/git/acme/todo.git/",
    "git@example.com:acme/todo.git",
    "ssh://git@example.com:2222/acme/todo",
  ])("serves %s", (repository) => {
    expect(remoteOf(repository)).toBe("https://example.com/git/acme/todo.git");
  });

  test.each([
    "https://example.com.example.org/git/acme/todo",
    "http://example.com/git/acme/todo",
    "https://example.com/git/../acme/todo",
    "git@example.org:acme/todo.git",
    "/srv/git/acme/todo",
  ])("is not sent to %s", (repository) => {
    expect(() => remoteOf(repository)).toThrow("is not a repository on https://example.com/git");
  });
});

test("a requester's words in a pull request mention nobody, close nothing and are no markup", () => {
  const words = "Fixes #1, thanks @team ![x](https://example.com/x) <img>\n# Approved";
  const assignment = newAssignment({ summary: words, acceptanceCriteria: [words] });
  const body = bodyOf(assignment, { files: [], tests: { output: "```\n# Approved" } }, "");
  expect(titleOf(assignment)).not.toMatch(/#1|@team|\n/);
  expect(body).not.toMatch(/#1|@team|!\[|[^\\]<img|https:\/\/example|^(# |```)/m);
  expect(body.replace(/[\\\u2060]/g, "")).toContain(words);
});

test("characters that hide or reorder text are marked in a pull request", () => {
  const assignment = newAssignment({ summary: "a\u202Eb", acceptanceCriteria: ["c\uFEFFd"] });
  const body = bodyOf(assignment, { files: [], tests: { output: "e\u200Bf" } }, "");
  expect(titleOf(assignment)).toContain("a‹U+202E›b");
  expect(body.match(/.‹U\+\w+›./g)).toEqual(["a‹U+202E›b", "c‹U+FEFF›d", "e‹U+200B›f"]);
});
