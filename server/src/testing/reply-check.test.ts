import { expect, test } from "vitest";
import { useTestServer } from "./index.ts";

/** Stands in for a handler with a fault. */
let spoil = null;
const server = useTestServer({
  rootFeatures: [
    ({ app }) => {
      app.addHook("preSerialization", async (_request, reply, body) => spoil?.(body, reply) ?? body);
    },
  ],
});

const withResult = (fields) => (card) => ({ ...card, result: { ...card.result, ...fields } });

test.each([
  ["an undeclared field", (card) => ({ ...card, keyHash: "a" }), "200: body.keyHash is not declared"],
  ["a missing field", ({ url: _, ...card }) => card, "body.url: Invalid input"],
  ["a wrong type", (card) => ({ ...card, requiredApprovals: "1" }), "body.requiredApprovals: Invalid input"],
  ["another kind's result", withResult({ finalText: "a" }), "body.result.finalText is not declared"],
  ["an unknown outcome", withResult({ outcome: "answered" }), "body.result.outcome: Invalid"],
  ["an undeclared status", (_, reply) => void reply.code(202), "202: the status is not declared"],
  ["a refusal without a code", (_, reply) => reply.code(409) && { error: "No" }, "409: body.code: Invalid"],
  [
    "a refusal with the wrong status",
    (_, reply) => reply.code(409) && { error: "No", code: "forbidden", details: { code: "forbidden" } },
    "409: forbidden goes with another status",
  ],
])("a reply with %s fails the test that got it", async (_name, fault, complaint) => {
  const { owner, ask } = await server.newCompany();
  const card = await ask();
  await owner.post(`${card.path}/accept`);
  server.checkReplies();

  spoil = fault;
  await owner.send("GET", card.path);
  spoil = null;
  expect(server.checkReplies).toThrow(complaint);
});
