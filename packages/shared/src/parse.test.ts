import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { askSchema, checkStorable, isoTime, parseInput, REQUEST_LIMITS, uuid, waitSeconds } from "./index.ts";
import { refusalOf } from "./testing/trial.ts";

describe("parseInput", () => {
  it.each([
    [z.string(), undefined, "It is missing. Send text."],
    [z.boolean(), "yes", 'It is "yes". Send true or false.'],
    [z.array(z.string()), {}, "It is {}. Send a list."],
    [z.int().max(5), 6, "It is 6. Send at most 5."],
    [z.number().multipleOf(0.5), 1.2, "It is 1.2. Send a multiple of 0.5."],
    [z.number().positive(), 0, "It is 0. Send more than 0."],
    [z.string().min(3), "ab", "It has 2 characters. Send at least 3."],
    [uuid, "ACME-1", 'It is "ACME-1". Send a UUID.'],
    [isoTime, "2030-01-31 18:00", "Send an ISO 8601 time with its zone"],
    [z.boolean(), "x".repeat(500), `It is "xxxxxxxx.... Send true or false.`],
    [z.boolean(), "many words ".repeat(9), `It is "${"many words ".repeat(6)}many .... Send true or false.`],
  ])("says what was found and what to send (%#)", (schema, input, message) => {
    expect(refusalOf(() => parseInput(z.object({ field: schema }), { field: input }))).toContain(message);
  });

  it("names the right field beside a misspelt one", () => {
    const ask = { kind: "request_confirmation", payload: { version: 1, prompt: "Go?" }, resolver: "anyone" };
    expect(refusalOf(() => parseInput(askSchema, ask))).toMatch(/Unknown field "resolver".*resolverPolicy/);
  });

  it.each([[{ kind: "poll" }], [{}], [null], [[]]])("lists the kinds when given %j", (ask) => {
    expect(refusalOf(() => parseInput(askSchema, ask))).toMatch(/kind is one of: .*request_confirmation/);
  });

  it("reports a bounded number of faults", () => {
    const message = refusalOf(() => parseInput(z.array(z.string()), Array(500).fill(0)));
    expect(message.match(/Send text/g)).toHaveLength(REQUEST_LIMITS.faultsReported);
  });

  it.each([
    [undefined, 0],
    ["12", 12],
    [3600, 50],
  ])("reads a wait of %j as %i seconds", (sent, seconds) => {
    expect(parseInput(waitSeconds, sent)).toBe(seconds);
  });
});

describe("checkStorable", () => {
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

  it.each([
    [{ a: ["ok", "b\0"] }, "400 a[1]: It holds a NUL"],
    [{ a: { "k\0": 1 } }, "400 a: It holds a NUL"],
    [{ a: "\ud83d" }, "400 a: It holds half of a surrogate pair"],
    [nested(REQUEST_LIMITS.jsonDepth + 1), "nested over 32 deep"],
    [Array(REQUEST_LIMITS.jsonValues).fill(0), "over 50000 values"],
  ])("refuses what the database can't hold (%#)", (input, message) => {
    expect(refusalOf(() => checkStorable(input))).toContain(message);
  });

  it("takes input at each limit, and any whole characters", () => {
    expect(() => checkStorable(nested(REQUEST_LIMITS.jsonDepth))).not.toThrow();
    expect(() => checkStorable(Array(REQUEST_LIMITS.jsonValues - 1).fill(0))).not.toThrow();
    const text = fc.string({ unit: "grapheme" });
    fc.assert(fc.property(fc.dictionary(text, text), checkStorable), { seed: 6 });
  });
});
