// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { api } from "../api/http.ts";
import { errorInWords } from "./error-words.ts";

afterEach(() => vi.unstubAllGlobals());

const read = () => api("GET /me");
const edit = () => api("PATCH /me", { body: { name: "A" } });
const create = (idempotencyKey?: string) => () =>
  api("POST /companies", { body: { name: "A", idempotencyKey } });

function said(call: () => Promise<unknown>, reply?: Response) {
  vi.stubGlobal("fetch", async () => reply ?? Promise.reject(new TypeError("Failed to fetch")));
  return call().then(() => "", errorInWords);
}

test("a write with no reply may have been saved, and is safe to repeat only if it can't double", async () => {
  const safe = "The server can't be reached. This may have been saved already. Trying again is safe.";
  expect(await said(read)).toBe("The server can't be reached. Check the connection and try again.");
  expect(await said(edit)).toBe(safe);
  expect(await said(create("key"))).toBe(safe);
  expect(await said(create())).toContain("may have gone through already. Check before you try again.");
  expect(await said(edit, new Response("<h1>Gateway Time-out</h1>", { status: 504 }))).toBe(safe);
});

test("so may one that the database didn't confirm", async () => {
  const reply = () => Response.json({ error: "", code: "unavailable", details: {} }, { status: 503 });
  expect(await said(edit, reply())).toMatch(/can't use its database.* may have been saved/);
  expect(await said(read, reply())).not.toContain("saved");
});

test("a proxy's refusal is said by its status", async () => {
  const limited = new Response("Slow down", { status: 429, headers: { "retry-after": "12" } });
  expect(await said(edit, limited)).toBe("There have been too many requests. Try again in 12 s.");
  expect(await said(edit, new Response("", { status: 413 }))).toContain("too large");
  expect(await said(edit, new Response("<form>", { status: 403 }))).toContain("such as a proxy");
});
