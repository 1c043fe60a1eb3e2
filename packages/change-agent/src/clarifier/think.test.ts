import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { curlWith, githubToken } from "@askthread/secrets/testing";
import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { think } from "./think.ts";

const KEY = "stand-in-key-123";
const standIn = new LLMock({ host: "127.0.0.1", port: 0, auth: { apiKeys: [KEY] } });
const signal = new AbortController().signal;

const request = {
  text: "締切を入れたい",
  locale: "ja",
  conversation: [],
  openQuestions: [],
  decisions: [],
  editedByPerson: [],
  summary: "",
  currentState: "",
  expectedState: "",
  acceptanceCriteria: [],
  testPlan: [],
};
const question = { id: "precision", prompt: "日付だけですか？", options: ["日付だけ", "時刻も"] };
const plan = (fields = {}) =>
  JSON.stringify({ format: "requirement-plan-v1", tooVague: false, questions: [question], ...fields });

const settings = (provider = "openai-compatible", base = "/v1") => ({
  provider,
  model: "some-model",
  url: standIn.url + base,
  apiKey: KEY,
});
let calls;
function replyWith(...replies) {
  calls = [];
  standIn.onMessage(/./, ({ messages }) => ({ content: replies[calls.push(messages) - 1] }));
}
const sent = (call) => calls[call].map((message) => message.content);

beforeAll(() => standIn.start());
afterAll(() => standIn.stop());
beforeEach(() => void standIn.reset());

describe.each([
  ["sakura", "/v1", "/v1/chat/completions"],
  ["cloudflare", "/v1", "/v1/chat/completions"],
  ["openai-compatible", "/v1", "/v1/chat/completions"],
  ["openai", "/v1", "/v1/responses"],
  ["anthropic", "/v1", "/v1/messages"],
  ["gemini", "/v1beta", "/v1beta/models/some-model:generateContent"],
])("the client for %s", (provider, base, route) => {
  test("turns a reply into a plan, after an invalid one", async () => {
    replyWith("Happy to help!", plan());
    const thought = await think(settings(provider, base), request, null, signal);
    expect(thought.plan.questions).toEqual([question]);
    expect(standIn.getRequests().map((call) => call.path)).toEqual([route, route]);
    expect(sent(0).join()).toContain(request.text);
    expect(sent(1).at(-1)).toContain("not one JSON object");
  });

  test("reports an outage, without the key", async () => {
    standIn.nextRequestError(503, { message: `Overloaded for ${KEY}` });
    const thought = await think(settings(provider, base), request, null, signal);
    expect(thought).toEqual({ state: "unavailable", detail: "Overloaded for [key]" });
  });

  test("reports a refused key", async () => {
    replyWith(plan());
    const thought = await think({ ...settings(provider, base), apiKey: "wrong" }, request, null, signal);
    expect(thought.state).toBe("unavailable");
  });
});

test("a plan is found inside thinking, remarks and a code fence", async () => {
  replyWith(`<think>{hmm}</think>Here it is:\r\n\`\`\`json\r\n${plan({ proposals: null })}\r\n\`\`\``);
  expect((await think(settings(), request, null, signal)).plan.questions).toEqual([question]);
});

const draft = {
  summary: "s",
  currentState: "",
  expectedState: "e",
  acceptanceCriteria: ["a"],
  testPlan: ["t"],
};
const decided = { ...request, decisions: [{ questionId: "zone", prompt: "Zone?", answer: "Tokyo" }] };

test.each([
  ["a wrong shape", plan({ questions: [{ id: "x" }] }), /questions\[0\]\.prompt/],
  ["a settled question again", plan({ questions: [{ id: "zone", prompt: "Zone?" }] }), /"zone" is taken/],
  ["a feature for a request with none", plan({ tooVague: true, draft }), /too vague gets no draft/],
  ["nothing at all", plan({ questions: [] }), /leaves the requester with nothing/],
  ["a NUL", plan({ message: "a\0b" }), /NUL/],
  ["files of an app without code", plan({ readFiles: ["a.js"] }), /No more files/],
])("a model that keeps sending %s is given up after three tries", async (_name, reply, fault) => {
  replyWith(reply, reply, reply, plan());
  const thought = await think(settings(), decided, null, signal);
  expect(thought).toEqual({ state: "failed", detail: expect.stringMatching(fault) });
  expect(standIn.getRequests()).toHaveLength(3);
});

describe("the app's code", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "app-"));
  const project = { name: "Todo", description: "Our list", repository: path.join(folder, "app") };
  afterAll(() => rmSync(folder, { recursive: true }));

  beforeAll(() => {
    mkdirSync(path.join(folder, "app/src"), { recursive: true });
    const write = (file, text) => writeFileSync(path.join(folder, file), text);
    const git = (...args) => execFileSync("git", ["-C", project.repository, ...args]);
    write("outside.txt", "PLANTED");
    write("app/.env", "PLANTED");
    write("app/README.md", `A todo list. ${"x".repeat(40_000)}`);
    write("app/src/保存.js", `const STATUSES = []; ${"x".repeat(21_000)}`);
    symlinkSync(path.join(folder, "outside.txt"), path.join(folder, "app/link.txt"));
    git("init", "--quiet");
    git("add", "--force", ".");
    git("-c", "user.name=Owner", "-c", "user.email=owner@example.com", "commit", "--quiet", "-m", "Start");
    write("app/uncommitted.txt", "PLANTED");
  });

  test("is shown as far as it fits and then on demand, without secrets or anything outside it", async () => {
    const readFiles = ["src/保存.js", ".env", "link.txt", "../outside.txt", "uncommitted.txt"];
    replyWith(plan({ readFiles }), plan());
    expect((await think(settings(), request, project, signal)).state).toBe("idle");
    const { app } = JSON.parse(sent(0).at(-1));
    expect(app).toMatchObject({ description: "Our list", code: { paths: ["README.md", "src/保存.js"] } });
    expect(Object.keys(app.code.files)).toEqual(["README.md"]);
    expect(Object.keys(JSON.parse(sent(1).at(-1)).files)).toEqual(["src/保存.js"]);
  });

  test.each([
    ["en", "could not be fetched"],
    ["ja", "取得できませんでした"],
  ])("is done without, and said in %s to be missing, when it can't be fetched", async (locale, words) => {
    replyWith(plan());
    const missing = { ...project, repository: `${folder}/none` };
    const thought = await think(settings(), { ...request, locale }, missing, signal);
    expect(thought).toMatchObject({ state: "idle", detail: expect.stringContaining(words) });
  });
});

test("a secret in the request doesn't reach the model", async () => {
  replyWith(plan());
  await think(settings(), { ...request, text: curlWith(githubToken()) }, null, signal);
  expect(sent(0).join()).toContain("Bearer ‹masked GitHub token›");
});
