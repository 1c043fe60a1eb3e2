import { expect, test } from "vitest";
import { withoutClientArguments } from "./client-arguments.ts";

test("only what a client adds is taken out, so that a model's unknown field is still refused", () => {
  expect(withoutClientArguments({ titel: "Ship", wait_for_previous: true, _meta: { from: "hook" } })).toEqual(
    {
      args: { titel: "Ship" },
      meta: { from: "hook" },
    },
  );
  expect(withoutClientArguments({ _meta: "text" })).toEqual({ args: {}, meta: {} });
});
