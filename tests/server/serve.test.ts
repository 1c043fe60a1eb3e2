import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../scripts/rig/ports.ts";
import { callerAt } from "../../server/src/testing/caller.ts";
import { keyFromLink } from "../../server/src/testing/signing-in.ts";
import { createTestDatabase } from "../../server/src/testing/test-database.ts";
import { serve } from "../support/askthread.ts";
import { programs } from "../support/programs.ts";

const QUESTION = {
  kind: "ask_user_questions",
  payload: { version: 1, questions: [{ id: "region", prompt: "Which region?" }] },
};
const ANSWER = { answers: [{ questionId: "region", optionIds: [], otherText: "eu-west" }] };

let server;
// An empty folder, so that this is a true first start.
const dataDir = mkdtempSync(path.join(tmpdir(), "askthread first start "));
beforeAll(async () => {
  server = await serve({ database: { dataDir, env: {} }, signIn: false });
});
afterAll(async () => {
  await server?.stop();
  rmSync(dataDir, { recursive: true });
});

async function ask() {
  const card = await server.agent.post("/companies/current/interactions", QUESTION);
  return { ...card, path: `/issues/${card.issueId}/interactions/${card.id}` };
}

const signIn = async (link, { url } = server) =>
  fetch(`${url}/api/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token: new URL(link).hash.slice(1) }),
  });

test("the first start writes keys that only their owner can read, and prints a link until one is used", async () => {
  for (const file of ["owner.key", "agent.key", "server.json", "secret.key"]) {
    expect([file, statSync(path.join(dataDir, file)).mode & 0o777]).toEqual([file, 0o600]);
  }
  expect(await (await fetch(`${server.url}/api/health`)).json()).toMatchObject({ status: "ok" });
  await server.kill();
  const again = await server.start();
  expect(again).not.toBe(server.signInUrl);
  server.owner = callerAt(server.url, await keyFromLink(server.url, again));
  expect(await server.owner.get("/me")).toMatchObject({ name: "Owner" });
});

test("a card survives kill -9, and so do its answer and wake the moment after they are saved", async () => {
  const card = await ask();
  await server.kill();
  expect(await server.start()).toBeUndefined();
  await server.owner.post(`${card.path}/respond`, ANSWER);
  await server.kill();
  await server.start();
  expect((await server.agent.get(card.path)).result).toMatchObject(ANSWER);
  expect(await server.agent.get("/agents/me/wakes")).toMatchObject([
    { interaction: { id: card.id, result: ANSWER } },
  ]);
});

test.skipIf(!programs.strace.found)("each commit of the embedded database is flushed to disk", async () => {
  const trace = execa("strace", ["-y", "-e", "trace=fsync", "-p", String(server.pid())], { reject: false });
  await once(trace.stderr, "data");
  for (let count = 0; count < 10; count++) await ask();
  trace.kill("SIGINT");
  expect((await trace).stderr.match(/fsync\(\d+<.*pg_wal\/\w+>\)/g).length).toBeGreaterThanOrEqual(10);
});

test("SIGTERM answers waits, ends streams and exits 0", async () => {
  const card = await ask();
  const wait = server.agent.get(`${card.path}?wait=50`);
  const stream = await fetch(`${server.url}/api/companies/current/events`, {
    headers: { authorization: `Bearer ${server.owner.key}` },
  });
  expect((await server.kill("SIGTERM")).exitCode).toBe(0);
  expect((await wait).status).toBe("pending");
  expect(await stream.text()).toContain("retry:");
});

test("login has the running server print a link, and prints none itself", async () => {
  const options = { all: true, env: { ASKTHREAD_TRUST_DATA_DIR: "true" } };
  await server.kill();
  expect(await server.run(["login"], options)).toMatchObject({
    exitCode: 3,
    all: expect.stringMatching(/^askthread: .* is not running, and only it prints sign-in links.*again\.$/),
  });
  await server.start();
  const from = server.output().length;
  const printed = () => server.output().slice(from);
  expect((await server.run(["login", "--qr"], options)).all).toBe(
    "The server has printed a sign-in link. Find it in the terminal or the log of `askthread serve`.",
  );
  await expect.poll(printed).toMatch(/Sign in: \S+\n\n[█▀▄ \n]+.*asked for this, for Owner/s);
  expect((await signIn(/Sign in: (\S+)/.exec(printed())[1])).status).toBe(200);
});

test("a server that trusts its data directory lets login print links, which no other server takes", async () => {
  const env = { ASKTHREAD_TRUST_DATA_DIR: "true" };
  await server.kill();
  const trusting = await serve({ database: server.database, env, signIn: false });
  onTestFinished(trusting.stop);
  const drawn = (await trusting.run(["login", "--qr"])).stdout;
  expect(drawn).toMatch(/^http\S+\n\n[█▀▄ \n]+/);
  expect((await trusting.ownerKeyFile.get("/me")).scopes).toContain("answer");
  await trusting.kill();
  const whileStopped = (await trusting.run(["login"])).stdout;
  await trusting.start();
  expect((await signIn(whileStopped, trusting)).status).toBe(200);

  await trusting.kill();
  await server.start();
  expect((await signIn(drawn.split("\n")[0])).status).toBe(401);
});

test("what stops a start is said in one line", async () => {
  const other = await createTestDatabase("embedded");
  onTestFinished(other.remove);
  const unreachable = `postgres://user:hunter2@127.0.0.1:${await freePort()}/askthread`;
  const damaged = await createTestDatabase("embedded");
  onTestFinished(damaged.remove);
  writeFileSync(path.join(damaged.dataDir, "secret.key"), "hunter2");
  const cases = [
    [["--port", "0", "--data-dir", damaged.dataDir], {}, /secret\.key is not 64 hex digits/],
    [["--data-dir", path.join(dataDir, "owner.key")], {}, /Can't keep data in .*it is a file/],
    [["--port", "0"], {}, /Another Askthread is using/],
    [["--port", new URL(server.url).port, "--data-dir", other.dataDir], {}, /Port \d+ is in use/],
    [["--port", "0"], { DATABASE_URL: unreachable }, /Can't use the PostgreSQL database at 127\.0\.0\.1/],
    [["--port", "many"], {}, /PORT/],
  ];
  for (const [args, env, words] of cases) {
    const { exitCode, stderr } = await server.run(["serve", ...args], { env });
    expect([exitCode, stderr.split("\n")]).toEqual([3, [expect.stringMatching(words)]]);
    expect(stderr).not.toContain("hunter2");
  }
});

test("a damaged server.json is named without being quoted, and the next start mends it", async () => {
  writeFileSync(path.join(dataDir, "server.json"), '{"operatorToken": hunter2}');
  for (const command of [["login"], ["cards", "list"]]) {
    expect((await server.run(command)).stderr).toBe(
      `askthread: ${path.join(dataDir, "server.json")} is damaged. Restart the server, which writes it anew.`,
    );
  }
  await server.kill();
  await server.start();
  expect((await server.run(["login"])).exitCode).toBe(0);
});

test.skipIf(!programs.postgres.found)(
  "a change of database loses no key, and a forgotten DATABASE_URL doesn't bring back the old one",
  async () => {
    const postgres = await createTestDatabase("postgres");
    onTestFinished(postgres.remove);
    await server.kill();
    const moved = await serve({ database: { dataDir, env: postgres.env } });
    await moved.stop();
    const aside = readdirSync(dataDir).find((name) => name.startsWith("replaced-"));
    const keptKey = (file) => readFileSync(path.join(dataDir, aside, file), "utf8").trim();
    expect(["owner.key", "agent.key"].map(keptKey)).toEqual([server.ownerKeyFile.key, server.agent.key]);
    expect(moved.output()).toContain(aside);

    await expect(server.start()).rejects.toThrow(/last ran with DATABASE_URL.*delete .*server\.json/);
    rmSync(path.join(dataDir, "server.json"));
    await server.start();
    expect(await server.owner.get("/companies/current/interactions")).not.toEqual([]);
  },
);
