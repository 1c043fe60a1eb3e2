import { expect, test } from "vitest";
import { createContext } from "./context.ts";

test("a document that was deleted between two deliveries is saved again, under a key that the next one repeats", async () => {
  const keys: string[] = [];
  const refusal = { code: "idempotency_conflict", message: "Gone.", details: { reason: "made_and_removed" } };
  const deliver = () =>
    createContext({ event: { id: "event" }, kinds: {} }, async (_method, { document }) => {
      keys.push(document.idempotencyKey);
      return document.idempotencyKey === keys[0] ? { refusal } : { value: "saved" };
    }).documents.put("A-1", "plan", { body: "Plan" });

  expect([await deliver(), await deliver()]).toEqual(["saved", "saved"]);
  expect(keys.slice(2)).toEqual(keys.slice(0, 2));
});
