import { ROUTES, ROUTES_BY_TAG } from "@askthread/shared/routes";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { mountFeatures } from "./mount.ts";

test("a server that lacks a handler for an entry of the table doesn't start", async () => {
  const allButOne = ({ route }) => {
    for (const key of Object.keys(ROUTES)) if (key !== "GET /issues/:issue") route(key, () => ({}));
  };
  await expect(mountFeatures(Fastify(), undefined, [allButOne])).rejects.toThrow(
    "No feature handles GET /issues/:issue.",
  );
});

test("no two entries share a key or an id", () => {
  const entries = Object.values(ROUTES_BY_TAG).flatMap(Object.values);
  expect(Object.keys(ROUTES)).toHaveLength(entries.length);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
});
